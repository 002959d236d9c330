#pragma once

#include <algorithm>
#include <cstdint>
#include <optional>
#include <utility>
#include <vector>

#include "shop/model/model.hpp"

namespace heist {

struct Impossibility {
  enum class Kind : std::uint8_t { exhausted, blockade, parity, unreachable };
  Kind kind = Kind::exhausted;
  // For `blockade`, the pieces that form it. With doors, the first of them is one that cannot get out. For
  // `unreachable`, the piece that has no way to its goal, or none if a group's pieces cannot fill all its
  // places.
  std::vector<PieceIndex> pieces;
};

// What the searches of one shop know together. Claims are kept as they were made, even where they contradict
// each other, so that a faulty proof shows.
class Findings {
 public:
  Findings() = default;
  // Only routes that cost less than the ceiling are looked for.
  explicit Findings(int ceiling) : ceiling_(ceiling) {}

  [[nodiscard]] const std::optional<Route>& best() const { return best_; }
  // What a route must cost less than, to be of use.
  [[nodiscard]] int upperBound() const { return best_ ? std::min(sizeOf(*best_), ceiling_) : ceiling_; }
  [[nodiscard]] int lowerBound() const { return lowerBound_; }
  // Whether the lower bound comes from listing every nearer position.
  [[nodiscard]] bool boundByLayers() const { return boundByLayers_; }
  [[nodiscard]] const std::optional<Impossibility>& impossible() const { return impossible_; }
  [[nodiscard]] std::uint64_t positions() const { return positions_; }
  [[nodiscard]] bool settled() const { return impossible_ || lowerBound_ >= upperBound(); }
  // False if a proof denies a known route. That is a bug, and whoever reports findings must fail on it.
  [[nodiscard]] bool consistent() const { return !best_ || (!impossible_ && lowerBound_ <= sizeOf(*best_)); }

  void offer(Route route) {
    if (sizeOf(route) < upperBound()) best_ = std::move(route);
  }
  // No route costs less than `bound`.
  void prove(int bound, bool byLayers = false) {
    if (bound > lowerBound_ || (bound == lowerBound_ && byLayers)) boundByLayers_ = byLayers;
    lowerBound_ = std::max(lowerBound_, bound);
  }
  // Records that no route costs less than the upper bound. If there is no upper bound, the shop is
  // impossible.
  void exhaust() { upperBound() < kNever ? prove(upperBound()) : refute({}); }
  // There is no route at any cost. A later call may give a better reason.
  void refute(Impossibility reason) { impossible_ = std::move(reason); }

  void lowerCeiling(int ceiling) { ceiling_ = std::min(ceiling_, ceiling); }
  void countPositions(std::uint64_t positions) { positions_ += positions; }

 private:
  std::optional<Route> best_;
  int ceiling_ = kNever;
  int lowerBound_ = 0;
  bool boundByLayers_ = false;
  std::optional<Impossibility> impossible_;
  std::uint64_t positions_ = 0;
};

}  // namespace heist
