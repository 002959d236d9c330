#include "shop/solvers/partial_order/cost_partition.hpp"

#include <algorithm>
#include <utility>

namespace heist {

CostPartition::CostPartition(const Model& model, std::vector<Projection>& projections)
    : lead_(&model.kind(model.lead())), chargedAt_(model.pieces(), kNever), rest_{lead_->costToGoal} {
  const int levels = lead_->pushesToGoal[model.start()[model.lead()]];
  if (model.count() != Count::pushes || levels == 0) return;
  std::vector<int> charges(lead_->spots());
  for (PieceIndex piece = 0; piece < model.pieces(); ++piece) {
    if (!model.kind(piece).hasGoal) chooseLevel(piece, projections[piece], levels, charges);
  }
  while (sizeOf(rest_) <= levels) addLevel(charges);
}

// Any level would be sound. It chooses the one where the piece is most in the way, for the highest bound.
void CostPartition::chooseLevel(PieceIndex piece, Projection& projection, int levels,
                                std::vector<int>& charges) {
  std::vector<int> totals(levels);
  std::vector<int> own(lead_->spots());
  for (int spot = 0; spot < lead_->spots(); ++spot) {
    if (lead_->pushesToGoal[spot] >= levels) continue;
    own[spot] = projection.costToClear(static_cast<Spot>(spot));
    totals[lead_->pushesToGoal[spot]] += own[spot];
  }
  const auto most = std::max_element(totals.rbegin(), totals.rend());
  if (*most == 0) return;
  chargedAt_[piece] = static_cast<int>(totals.rend() - most) - 1;
  for (int spot = 0; spot < lead_->spots(); ++spot) {
    if (lead_->pushesToGoal[spot] == chargedAt_[piece]) charges[spot] += own[spot];
  }
}

void CostPartition::addLevel(const std::vector<int>& charges) {
  const int level = sizeOf(rest_);
  std::vector<int> rest(lead_->spots(), kNever);
  std::vector<Spot> queue;
  for (int spot = 0; spot < lead_->spots(); ++spot) {
    if (lead_->pushesToGoal[spot] != level - 1) continue;
    rest[spot] = charges[spot] + rest_.back()[spot];
    queue.push_back(static_cast<Spot>(spot));
  }
  for (std::size_t index = 0; index < queue.size(); ++index) {
    const Spot spot = queue[index];
    lead_->forPushesTo(spot, [&](Spot before, Direction) {
      if (lead_->pushesToGoal[before] < level || rest[before] <= rest[spot] + 1) return;
      rest[before] = rest[spot] + 1;
      queue.push_back(before);
    });
  }
  rest_.push_back(std::move(rest));
}

int CostPartition::rest(int level, Spot leadSpot) const {
  return rest_[std::min(level, sizeOf(rest_) - 1)][leadSpot];
}

}  // namespace heist
