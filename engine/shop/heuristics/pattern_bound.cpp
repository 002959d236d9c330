#include "shop/heuristics/pattern_bound.hpp"

#include <algorithm>
#include <cstdlib>
#include <numeric>
#include <utility>

namespace heist {
namespace {

// Nanoseconds, as measured on rooms of 8 by 8.
constexpr std::uint64_t kWorkPerDatabase = 8;

// The offset between the centres of two pieces at the start, in half cells.
Place offsetBetween(const Model& model, PieceIndex piece, PieceIndex other) {
  const auto middleOf = [&](PieceIndex some) {
    const Place corner = model.place(some, model.start()[some]);
    return corner + corner + Place{model.shape(some).height(), model.shape(some).width};
  };
  return {std::abs(middleOf(piece).row - middleOf(other).row),
          std::abs(middleOf(piece).column - middleOf(other).column)};
}

}  // namespace

[[gnu::cold]] PatternBound::PatternBound(const Model& model, MemoryBudget& budget,
                                         std::uint32_t mostPlacements)
    : Heuristic(model, kNeeds), model_(&model), members_(model.pieces()) {
  std::vector<PieceIndex> pieces;
  for (PieceIndex piece = 0; piece < model.pieces(); ++piece) {
    if (piece != model.lead() && !model.kind(piece).mayLeave()) pieces.push_back(piece);
  }
  for (int partition = 0; partition < kPartitions; ++partition)
    addPartition(partition, pieces, mostPlacements, budget);
}

// Large pieces that stand together hinder the lead most, so partition 0 starts with those. Partition 1 starts
// with the pieces around the lead. Partition 2 groups pieces by row, since a row can block the whole width.
[[gnu::cold]] void PatternBound::addPartition(int partition, std::vector<PieceIndex> pieces,
                                              std::uint32_t mostPlacements, MemoryBudget& budget) {
  const int rowWeight = partition == 2 ? 4 : 1;
  const auto remoteness = [&](PieceIndex piece, PieceIndex from) {
    const Place offset = offsetBetween(*model_, piece, from);
    return rowWeight * offset.row + offset.column -
           (partition == 0 ? 4 : 1) * sizeOf(model_->shape(piece).cells);
  };
  for (bool first = true; first || !pieces.empty(); first = false) {
    std::vector<PieceIndex> pattern;
    for (std::uint32_t placements = 1; !pieces.empty();) {
      const PieceIndex anchor =
          pattern.empty() || (first && partition == 1) ? model_->lead() : pattern.front();
      const auto next =
          std::ranges::min_element(pieces, {}, [&](PieceIndex piece) { return remoteness(piece, anchor); });
      placements *= model_->kind(*next).spots();
      if (placements > mostPlacements && !pattern.empty()) break;
      pattern.push_back(*next);
      pieces.erase(next);
    }
    const PatternDatabase& database = databases_.emplace_back(*model_, pattern, first, budget);
    for (int member = 0; member < sizeOf(pattern); ++member)
      members_[pattern[member]][partition] = {sizeOf(lookups_), static_cast<int>(database.strides()[member])};
    lookups_.push_back({.partition = partition, .leadStride = static_cast<int>(database.strides().back())});
  }
}

Status PatternBound::build() {
  if (built_ == sizeOf(databases_)) return Status::done;
  const Status status = databases_[built_].build(work_);
  if (status != Status::done) return status;
  lookups_[built_].entries = databases_[built_].entries();
  ++built_;
  return Status::running;
}

int PatternBound::of(PositionView position, int /*enough*/) {
  focusOn(position);
  return std::ranges::max(sums_);
}

void PatternBound::focusOn(PositionView parent) {
  parent_ = parent;
  for (Lookup& lookup : lookups_) lookup.index = parent[model_->lead()] * lookup.leadStride;
  for (int piece = 0; piece < sizeOf(members_); ++piece) {
    for (const Member member : members_[piece]) {
      if (member.lookup >= 0) lookups_[member.lookup].index += parent[piece] * member.stride;
    }
  }
  sums_ = {};
  for (Lookup& lookup : lookups_) sums_[lookup.partition] += lookup.value = lookup.entries[lookup.index];
  work_ += kWorkPerDatabase * lookups_.size();
}

PatternBound::Estimate PatternBound::estimateAfter(Move move) const {
  const auto [piece, to] = move;
  const int distance = to - parent_[piece];
  std::array<int, kPartitions> sums = sums_;
  const auto shift = [&](const Lookup& lookup, int stride) {
    sums[lookup.partition] += lookup.entries[lookup.index + distance * stride] - lookup.value;
  };
  if (piece == model_->lead()) {
    for (const Lookup& lookup : lookups_) shift(lookup, lookup.leadStride);
  }
  for (const Member member : members_[piece]) {
    if (member.lookup >= 0) shift(lookups_[member.lookup], member.stride);
  }
  return {std::ranges::max(sums), std::reduce(sums.begin(), sums.end())};
}

[[gnu::cold]] std::shared_ptr<PatternBound> SharedPatterns::get(const Model& model,
                                                                MemoryBudget& budget) const {
  if (auto bound = inUse_->lock()) return bound;
  // This allows three freely moving pieces in a pattern, in any shop. Four gained little in rooms of 8 by 8.
  const auto floor = static_cast<std::uint32_t>(model.shop().floorCells());
  auto bound = std::make_shared<PatternBound>(model, budget, floor * floor * floor);
  *inUse_ = bound;
  return bound;
}

}  // namespace heist
