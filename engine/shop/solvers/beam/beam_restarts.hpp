#pragma once

#include <optional>

#include "shop/solvers/beam/beam_search.hpp"
#include "shop/solvers/neighbourhood/neighbourhood_search.hpp"
#include "shop/solvers/strategy.hpp"
#include "support/random.hpp"

namespace heist {

// Finds a route early and then shorter ones. It runs one beam search after another, each larger and with
// other tastes, since how long a greedy search takes is largely luck, and shortens whatever they find.
class BeamRestarts final : public Strategy {
 public:
  static constexpr Guarantees kNeeds{.reversible = true};

  BeamRestarts(const Model& model, MemoryBudget& budget, Findings& findings)
      : Strategy(model, budget, findings, kNeeds) {}

  Status step() override;

 private:
  BeamSearch::Settings nextSettings();
  int around(int value);
  Status search();
  void shorten();

  Random random_{1};
  int restarts_ = 0;
  int width_ = 3;
  int patience_ = 300;
  std::optional<BeamSearch> beam_;
  std::optional<NeighbourhoodSearch> neighbourhood_;
};

}  // namespace heist
