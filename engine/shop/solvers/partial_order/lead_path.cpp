#include "shop/solvers/partial_order/lead_path.hpp"

#include <algorithm>

namespace heist {

LeadPath::LeadPath(const Model& model, const FloorPlan& floor, std::vector<Projection>& projections,
                   const CostPartition& partition)
    : model_(&model),
      floor_(&floor),
      projections_(&projections),
      partition_(&partition),
      travel_(model.pieces()) {
  for (const PieceIndex piece : model.goalPieces()) {
    if (piece != model.lead()) travel_[piece] = model.kind(piece).costToGoal[model.start()[piece]];
    totalTravel_ += travel_[piece];
  }
  visited_[end()] = true;
  marks_.push_back({0, model.kind(model.lead()).pushesToGoal[end()]});
}

Spot LeadPath::end() const { return runs_.empty() ? model_->start()[model_->lead()] : runs_.back().to; }

int LeadPath::bound() const {
  int behind = 0;
  int ahead = 0;
  for (int index = marks_.back().first; index < sizeOf(touched_); ++index) {
    const auto& [piece, reach] = touched_[index];
    (partition_->isAhead(piece, level()) ? ahead : behind) += std::max(0, reach.cost() - travel_[piece]);
  }
  const int uncharged = model_->kind(model_->lead()).costToGoal[end()];
  return sizeOf(runs_) + totalTravel_ + behind +
         std::max(partition_->rest(level(), end()), uncharged + ahead);
}

int LeadPath::costSoFar() const {
  int cost = sizeOf(runs_) + totalTravel_;
  for (const auto& [piece, reach] : std::span(touched_).subspan(marks_.back().first))
    cost += std::max(0, reach.cost() - travel_[piece]);
  return cost;
}

Lookahead::MetPieces LeadPath::met() const {
  Lookahead::MetPieces met = 0;
  for (const Touched& touched : std::span(touched_).subspan(marks_.back().first))
    met |= Lookahead::bitOf(touched.piece);
  return met;
}

void LeadPath::extend(Run run) {
  const PieceIndex lead = model_->lead();
  const int first = sizeOf(touched_);
  for (int index = marks_.back().first; index < first; ++index) {
    Touched touched = touched_[index];
    Projection& projection = (*projections_)[touched.piece];
    touched.reach = projection.after(touched.reach, run);
    touched_.push_back(touched);
  }
  floor_->forCellsEntered(lead, run, [&](int cell) {
    const PieceIndex piece = floor_->starter(cell);
    if (piece == kNoPiece || piece == lead) return;
    if (std::ranges::find(touched_.begin() + first, touched_.end(), piece, &Touched::piece) != touched_.end())
      return;
    Projection& projection = (*projections_)[piece];
    touched_.push_back({piece, projection.after(projection.untouched(), run)});
  });
  marks_.push_back({first, std::min(level(), model_->kind(lead).pushesToGoal[run.to])});
  runs_.push_back(run);
  visited_[run.to] = true;
}

void LeadPath::retract() {
  touched_.resize(marks_.back().first);
  marks_.pop_back();
  visited_[end()] = false;
  runs_.pop_back();
}

}  // namespace heist
