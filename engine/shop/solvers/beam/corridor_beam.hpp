#pragma once

#include <optional>

#include "shop/solvers/beam/beam_restarts.hpp"

namespace heist {

// Finds a route in a room early, and then shorter ones, by searches that follow the corridor ranking. Each is
// larger than the last, and has other weights.
class CorridorBeam final : public BeamRestarts {
 public:
  static constexpr Guarantees kNeeds{.reversibleOnFloor = true, .monotone = true};

  CorridorBeam(const Model& model, MemoryBudget& budget, Findings& findings)
      : BeamRestarts(model, budget, findings, kNeeds) {}

 private:
  Status launch() override;
  Status conclude(Ending ending) override;
  void launchOn(const Model& model);
  int around(int value) { return value / 2 + random_.below(value + 1); }

  Random random_{1};
  int restarts_ = 0;
  int width_ = 3;
  int patience_ = 300;
  // The ranking steers each piece to one place, so a group's places are assigned anew for each search.
  std::optional<Model> labelled_;
};

}  // namespace heist
