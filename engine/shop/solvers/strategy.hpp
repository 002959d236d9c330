#pragma once

#include <algorithm>
#include <cstdint>

#include "shop/solvers/findings.hpp"
#include "support/memory.hpp"
#include "support/status.hpp"

namespace heist {

// One algorithm for searching a shop. A step takes about a millisecond at most. After `done` or `full` the
// strategy is destroyed. Each subclass declares as `kNeeds` the guarantees that its proof relies on.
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
  // Builds tables that an earlier search may have cached. It is called in place of `step` for as long as it
  // returns true. It counts as no work and no turn, so the search is the same whether or not they were
  // cached.
  virtual bool prepare() { return false; }

  // An estimate in nanoseconds. It is counted and not timed, so that the portfolio's choices are repeatable.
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
