#pragma once

#include "shop/analysis/layout_search.hpp"

namespace heist {

// Keeps the hardest position that a search meets, beginning with the given shop. It never ends.
class Hardener {
 public:
  Hardener(const PieceCatalog& catalog, MemoryBudget& budget, std::uint64_t seed)
      : catalog_(&catalog), random_(seed), search_(catalog, budget, seed), solver_(catalog, budget) {
    search_.startFrom(catalog.given());
  }

  Status step() {
    const Status status = isSolving_ ? solver_.step() : search_.step();
    if (status != Status::done) return status;
    if (isSolving_ && solver_.depth() > cost_) {
      cost_ = solver_.depth().value_or(cost_);
      hardest_ = solver_.solved();
    }
    isSolving_ = !isSolving_ && solveIfHarder(search_.scorer());
    return Status::running;
  }

  // -1 until a layout has been solved.
  [[nodiscard]] int cost() const { return cost_; }
  [[nodiscard]] const SolvedLayout& hardest() const { return hardest_; }
  [[nodiscard]] std::uint64_t positions() const { return search_.positions(); }

 private:
  // It tries costs from the greatest down, since in the hardest position some door may have no piece left.
  bool solveIfHarder(const Scorer& scorer) {
    Layout layout;
    for (int cost = scorer.depth().value_or(-1); cost > cost_; --cost) {
      scorer.pickAtCost(cost, random_, layout);
      if (!catalog_->isComplete(layout)) continue;
      solver_.restart(layout, Scorer::kMostEffort, {});
      return true;
    }
    return false;
  }

  const PieceCatalog* catalog_;
  Random random_;
  LayoutSearch search_;
  // Finds the route of each new hardest position.
  SolvingScorer solver_;
  bool isSolving_ = false;
  SolvedLayout hardest_;
  int cost_ = -1;
};

}  // namespace heist
