#pragma once

#include <algorithm>
#include <memory>
#include <optional>

#include "shop/heuristics/landmark_bound.hpp"
#include "shop/model/group_matching.hpp"

namespace heist {

// The greatest of the bounds that hold in any shop under any count: the goal pieces' travel, with landmarks
// where there is a lead and the rules allow them, and the cheapest matching where there are groups.
class GeneralBound final : public Heuristic {
 public:
  static constexpr Guarantees kNeeds{};

  GeneralBound(const Model& model, MemoryBudget& budget) : Heuristic(model, kNeeds), model_(&model) {
    if (!model.goalPieces().empty() && model.guarantees().cover(LandmarkBound::kNeeds))
      landmarks_ = LandmarkBound::make(model, budget);
    if (GroupMatching::suits(model)) matching_.emplace(model);
  }

  Status build() override { return landmarks_ ? landmarks_->build() : Status::done; }

  int of(PositionView position, int enough) override {
    const int bound = landmarks_ ? landmarks_->of(position, enough) : model_->travel(position);
    work_ += landmarks_ ? landmarks_->takeWork() : kWorkPerPiece * position.size();
    if (!matching_ || bound >= enough) return bound;
    work_ += matching_->work();
    return std::max(bound, matching_->travel(position));
  }

 private:
  // Nanoseconds, as measured on rooms of about 10 by 10.
  static constexpr std::uint64_t kWorkPerPiece = 20;

  const Model* model_;
  std::unique_ptr<LandmarkBound> landmarks_;
  std::optional<GroupMatching> matching_;
};

}  // namespace heist
