#pragma once

#include <algorithm>
#include <cassert>
#include <cstdint>
#include <optional>
#include <utility>
#include <vector>

#include "shop/model/model.hpp"
#include "support/memory.hpp"
#include "support/status.hpp"

namespace heist {

struct Impossibility {
  enum class Kind : std::uint8_t { exhausted, blockade, parity, unreachable };
  Kind kind = Kind::exhausted;
  // For a blockade, the model's pieces that suffice for it, with one that cannot reach its door first; for
  // `unreachable`, the piece that has no way, or none if the pieces of a group cannot share out its places.
  std::vector<PieceIndex> pieces;
};

// What the searches of one shop know together.
struct Findings {
  std::optional<Route> best;
  // Only routes that cost less are looked for.
  int ceiling = kNever;
  int lowerBound = 0;
  // Whether the lower bound comes from listing every nearer position.
  bool boundByLayers = false;
  std::optional<Impossibility> impossible;
  std::uint64_t positions = 0;

  [[nodiscard]] int upperBound() const { return best ? sizeOf(*best) : ceiling; }
  [[nodiscard]] bool settled() const { return impossible || lowerBound >= upperBound(); }

  void offer(Route route) {
    assert(!impossible && sizeOf(route) >= lowerBound);
    if (sizeOf(route) < upperBound()) best = std::move(route);
  }
  void raise(int bound, bool byLayers = false) {
    bound = std::min(bound, upperBound());
    if (bound > lowerBound || (bound == lowerBound && byLayers)) boundByLayers = byLayers;
    lowerBound = std::max(lowerBound, bound);
  }
};

// One way of searching a shop. A step takes about a millisecond at most. After `done` or `full` it is thrown
// away. Each names what its argument needs of the rules, as `kNeeds`.
class Strategy {
 public:
  Strategy(const Model& model, MemoryBudget& budget, Findings& findings, [[maybe_unused]] Guarantees needs)
      : model_(model), budget_(budget), findings_(findings) {
    assert(guaranteesOf(model.shop()).cover(needs));
  }
  Strategy(const Strategy&) = delete;
  Strategy& operator=(const Strategy&) = delete;
  virtual ~Strategy() = default;

  virtual Status step() = 0;

  // Rough nanoseconds, counted and not timed, so that sharing out time by it is repeatable.
  [[nodiscard]] std::uint64_t work() const { return work_; }
  // The lower bound that this strategy has proven by itself.
  [[nodiscard]] int proven() const { return proven_; }

 protected:
  static constexpr std::uint64_t kWorkPerStep = 200'000;

  void prove(int bound, bool byLayers = false) {
    assert(bound >= proven_ || bound >= findings_.upperBound());
    proven_ = bound;
    findings_.raise(bound, byLayers);
  }

  const Model& model_;
  MemoryBudget& budget_;
  Findings& findings_;
  std::uint64_t work_ = 0;

 private:
  int proven_ = 0;
};

}  // namespace heist
