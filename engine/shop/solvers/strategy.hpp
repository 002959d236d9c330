#pragma once

#include <algorithm>
#include <cstdint>

#include "shop/solvers/findings.hpp"
#include "support/memory.hpp"
#include "support/status.hpp"

namespace heist {

// One way of searching a shop. A step takes about a millisecond at most. After `done` or `full` it is thrown
// away. Each names what its argument needs of the rules, as `kNeeds`.
class Strategy {
 public:
  Strategy(const Model& model, MemoryBudget& budget, Findings& findings, Guarantees needs)
      : model_(model), budget_(budget), findings_(findings) {
    model.require(needs);
  }
  Strategy(const Strategy&) = delete;
  Strategy& operator=(const Strategy&) = delete;
  virtual ~Strategy() = default;

  virtual Status step() = 0;
  // Called in place of `step` for as long as it returns true, to build tables that an earlier search may have
  // built already. That counts as no work and no turn, so the search goes the same way whether it had or not.
  virtual bool prepare() { return false; }

  // Rough nanoseconds, counted and not timed, so that sharing out time by it is repeatable.
  [[nodiscard]] std::uint64_t work() const { return work_; }
  // The lower bound that this strategy has proven by itself.
  [[nodiscard]] int proven() const { return proven_; }

 protected:
  static constexpr std::uint64_t kWorkPerStep = 200'000;

  void prove(int bound, bool byLayers = false) {
    proven_ = std::max(proven_, bound);
    findings_.prove(bound, byLayers);
  }
  // For a search that has run out of positions, having dropped only those that cannot beat the upper bound.
  void exhaust() {
    proven_ = findings_.upperBound();
    findings_.exhaust();
  }

  const Model& model_;
  MemoryBudget& budget_;
  Findings& findings_;
  std::uint64_t work_ = 0;

 private:
  int proven_ = 0;
};

}  // namespace heist
