#pragma once

#include "shop/solvers/beam/beam_restarts.hpp"

namespace heist {

// Finds routes in crowded shops, where estimates of the distance are useless, by preferring the positions
// least like those it has seen. It finds any route first, and then shorter ones by ever wider beams.
class NoveltySearch final : public BeamRestarts {
 public:
  static constexpr Guarantees kNeeds{};

  NoveltySearch(const Model& model, MemoryBudget& budget, Findings& findings)
      : BeamRestarts(model, budget, findings, kNeeds), travel_(model.travel(model.start())) {}

 private:
  Status launch() override;
  [[nodiscard]] bool isOutdated() const override;
  Status conclude(Ending ending) override;
  [[nodiscard]] bool wantsWideBeam() const;

  std::uint64_t runs_ = 0;
  int width_ = 0;
  // Once a beam has run out of memory, later beams grow no wider.
  bool widens_ = true;
  int travel_;
  bool hasTriedWideBeam_ = false;
};

}  // namespace heist
