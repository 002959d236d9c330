#pragma once

#include <cstdint>

#include "shop/analysis/solving_scorer.hpp"

namespace heist {

// Takes the idle pieces out of a level: those without which it costs the same. It solves the level without
// each piece in turn, until it has gone once round all that are left and found none idle.
class Pruner {
 public:
  Pruner(const PieceCatalog& catalog, const MemoryBudget& budget)
      : catalog_(&catalog), solver_(catalog, budget) {}

  void restart(const Layout& level, int cost);
  Status step();
  [[nodiscard]] std::uint64_t work() const { return solver_.work(); }

  // The methods below are valid once it is done. Pruning fails if a search was given up, or if the level is
  // harder without a spare piece of a group. On ice, a piece without which the level is harder just stays.
  [[nodiscard]] bool succeeded() const { return succeeded_; }
  [[nodiscard]] const SolvedLayout& unpruned() const { return unpruned_; }
  [[nodiscard]] const SolvedLayout& pruned() const { return pruned_; }

 private:
  [[nodiscard]] bool isSurelyNeeded(int piece) const;
  Status tryNextPiece();

  const PieceCatalog* catalog_;
  SolvingScorer solver_;
  int cost_ = 0;
  bool succeeded_ = false;
  SolvedLayout unpruned_;
  SolvedLayout pruned_;
  // The piece that is being tried, or -1 while the whole level is solved.
  int piece_ = -1;
  int untried_ = 0;
};

}  // namespace heist
