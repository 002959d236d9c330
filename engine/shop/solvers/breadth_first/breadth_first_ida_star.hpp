#pragma once

#include <memory>

#include "shop/heuristics/pattern_bound.hpp"
#include "shop/solvers/strategy.hpp"

namespace heist {

// Breadth-first iterative-deepening A*, for rooms that are too full for the partial-order planner and too
// large to list. Each round is a breadth-first search that drops the positions whose bound puts them past a
// ceiling. If it finds no route, none costs less than the ceiling.
class BreadthFirstIdaStar final : public Strategy {
 public:
  static constexpr Guarantees kNeeds = PatternBound::kNeeds;

  BreadthFirstIdaStar(const Model& model, MemoryBudget& budget, Findings& findings,
                      const SharedPatterns& patterns = {});

  static bool suits(const Model& model);
  Status step() override;

 private:
  [[nodiscard]] int nextCeiling() const;
  Status search();

  std::shared_ptr<PatternBound> bound_;
  bool built_ = false;
  // Each round has findings of its own, since its bound holds only below its ceiling.
  Findings round_;
  std::unique_ptr<Strategy> search_;
};

}  // namespace heist
