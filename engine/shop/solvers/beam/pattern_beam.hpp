#pragma once

#include <memory>

#include "shop/heuristics/pattern_bound.hpp"
#include "shop/solvers/beam/beam_restarts.hpp"

namespace heist {

// Finds routes in dense rooms by ever wider beams, ranked by pattern databases. Those are a poorer guide than
// a corridor, but far quicker to evaluate.
class PatternBeam final : public BeamRestarts {
 public:
  static constexpr Guarantees kNeeds = PatternBound::kNeeds;

  PatternBeam(const Model& model, MemoryBudget& budget, Findings& findings,
              const SharedPatterns& patterns = {})
      : BeamRestarts(model, budget, findings, kNeeds), bound_(patterns.get(model, budget)) {}

 private:
  Status launch() override;
  Status conclude(Ending ending) override {
    return ending == Ending::outOfMemory ? Status::full : Status::running;
  }

  std::shared_ptr<PatternBound> bound_;
  Random random_{1};
  int width_ = 0;
  int beams_ = 0;
};

}  // namespace heist
