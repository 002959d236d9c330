#pragma once

#include <memory>

#include "shop/solvers/breadth_first/iterative_deepening.hpp"

namespace heist {

// Finds routes in dense rooms by ever wider beams of the breadth-first search, ranked by pattern databases.
// They are a poorer guide than a corridor, but let it look at twenty times as many positions.
class PatternBeam final : public Strategy {
 public:
  static constexpr Guarantees kNeeds = IterativeDeepening::kNeeds;

  PatternBeam(const Model& model, MemoryBudget& budget, Findings& findings,
              const SharedPatterns& patterns = {})
      : Strategy(model, budget, findings, kNeeds), bound_(patterns.get(model, budget)) {}

  Status step() override;

 private:
  std::shared_ptr<PatternBound> bound_;
  int width_ = 0;
  // A beam proves nothing, so it has findings of its own.
  Findings round_;
  std::unique_ptr<Strategy> search_;
};

}  // namespace heist
