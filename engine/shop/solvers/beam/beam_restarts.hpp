#pragma once

#include <optional>

#include "shop/solvers/beam/beam_search.hpp"
#include "shop/solvers/large_neighbourhood/descent.hpp"
#include "shop/solvers/strategy.hpp"
#include "support/random.hpp"

namespace heist {

// Finds a route early and then shorter ones. It runs one beam search after another, each larger and with
// other tastes, since how long a greedy search takes is largely luck, and shortens whatever they find.
class BeamRestarts final : public Strategy {
 public:
  static constexpr Guarantees kNeeds{};

  BeamRestarts(const Model& model, MemoryBudget& budget, Findings& findings)
      : Strategy(model, budget, findings, kNeeds) {}

  Status step() override;

 private:
  BeamSearch::Settings nextSettings(const Model& model);
  bool launch();
  int around(int value);
  Status search();
  void shorten();

  Random random_{1};
  int restarts_ = 0;
  int width_ = 3;
  int patience_ = 300;
  // The beam steers each piece to one place, so the places of a group are shared out anew for each.
  std::optional<Model> labelled_;
  std::optional<BeamSearch> beam_;
  std::optional<Descent> descent_;
};

}  // namespace heist
