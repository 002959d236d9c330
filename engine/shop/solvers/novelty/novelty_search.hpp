#pragma once

#include <optional>

#include "shop/solvers/large_neighbourhood/descent.hpp"
#include "shop/solvers/novelty/novelty_run.hpp"
#include "shop/solvers/strategy.hpp"

namespace heist {

// Finds routes in crowded shops, where no guess at the distance leads anywhere: first any route, then shorter
// ones by ever wider beams.
class NoveltySearch final : public Strategy {
 public:
  static constexpr Guarantees kNeeds{};

  NoveltySearch(const Model& model, MemoryBudget& budget, Findings& findings)
      : Strategy(model, budget, findings, kNeeds), travel_(model.travel(model.start())) {}

  Status step() override;

 private:
  [[nodiscard]] bool wantsWideBeam() const;
  void launch();
  Status search();

  std::uint64_t runs_ = 0;
  int width_ = 0;
  // Once memory has cut a beam short, they grow no further.
  bool widens_ = true;
  int travel_;
  bool hasTriedWideBeam_ = false;
  std::optional<NoveltyRun> run_;
  std::optional<Descent> descent_;
};

}  // namespace heist
