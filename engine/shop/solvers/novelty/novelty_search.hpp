#pragma once

#include "shop/solvers/beam/beam_restarts.hpp"

namespace heist {

// Finds routes in crowded shops, where no guess at the distance leads anywhere, by going wherever it has been
// least: first any route, then shorter ones by ever wider beams.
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
  // Once memory has cut a beam short, they grow no further.
  bool widens_ = true;
  int travel_;
  bool hasTriedWideBeam_ = false;
};

}  // namespace heist
