#include "shop/heuristics/pattern_database.hpp"

#include <algorithm>
#include <utility>

namespace heist {
namespace {

constexpr std::uint32_t kPlacementsPerStep = 4096;
// Nanoseconds, as measured on rooms of 8 by 8.
constexpr std::uint64_t kWorkPerGlance = 2;
constexpr std::uint64_t kWorkPerSeed = 30;
constexpr std::uint64_t kWorkPerPlacement = 40;
constexpr std::uint64_t kWorkPerEntry = 2;

}  // namespace

bool PatternDatabase::suits(const Model& model) { return Window::of(model, model.lead()).size() <= 64; }

[[gnu::cold]] PatternDatabase::PatternDatabase(const Model& model, std::vector<PieceIndex> pattern,
                                               bool paysForLead, MemoryBudget& budget)
    : model_(&model),
      lead_(model, model.lead()),
      pattern_(std::move(pattern)),
      paysForLead_(paysForLead),
      budget_(&budget),
      strides_{1},
      at_(pattern_.size()) {
  for (const PieceIndex piece : pattern_) strides_.push_back(strides_.back() * model.kind(piece).spots());
}

[[gnu::cold]] bool PatternDatabase::begin() {
  const Kind& lead = model_->kind(model_->lead());
  Buffer<std::uint8_t> entries(*budget_, std::uint64_t{placements()} * lead.spots());
  Buffer<Placement> table(*budget_, placements());
  if (!entries || !table) return false;
  entries_ = std::move(entries);
  table_ = std::move(table);
  for (const PieceIndex piece : pattern_) {
    std::vector<Places>& blocked = blocked_.emplace_back(model_->kind(piece).spots());
    for (int spot = 0; spot < sizeOf(blocked); ++spot)
      blocked[spot] = lead_.blockedBy(model_->kind(piece), spot);
  }
  for (Spot spot = 0; spot < lead.spots(); ++spot) {
    std::fill_n(&entries_[std::size_t{spot} * placements()], placements(),
                lead.isOnFloor(spot) ? kFarthest : 0);
    if (lead.isOnFloor(spot)) firstEntryOfBit_[lead_.bitOf(lead.places[spot])] = spot * placements();
  }
  return true;
}

void PatternDatabase::seed(std::uint32_t placement) {
  Places free = lead_.spots();
  // If the lead leaves by a door, the pattern's pieces have no goals, so the lead may as well leave last.
  bool atHome = true;
  CellSet cells;
  for (int member = 0; member < sizeOf(pattern_); ++member) {
    const Kind& kind = model_->kind(pattern_[member]);
    const Place place = kind.places[at_[member]];
    free &= cells.overlaps(kind.shape, place) ? 0 : ~blocked_[member][at_[member]];
    cells.add(kind.shape, place);
    atHome = atHome && kind.pushesToGoal[at_[member]] == 0;
  }
  table_[placement] = {free, {atHome ? lead_.goals() : 0, 0}};
}

// A push is legal if the lead is clear of the piece both before and after it.
void PatternDatabase::expand(std::uint32_t placement, std::uint64_t& work) {
  const int now = depth_ % 2;
  Placement& here = table_[placement];
  Places reached = std::exchange(here.layer[now], 0) & here.unseen;
  if (reached == 0) return;
  if (!paysForLead_) reached = lead_.flood(reached, here.unseen).region;
  here.unseen ^= reached;
  if (paysForLead_) here.layer[1 - now] |= lead_.pushed(reached);
  for (int member = 0; member < sizeOf(pattern_); ++member) {
    const std::uint32_t others = placement - at_[member] * strides_[member];
    for (const Spot next : model_->kind(pattern_[member]).next[at_[member]]) {
      if (next != kNoSpot) table_[others + next * strides_[member]].layer[1 - now] |= reached;
    }
  }
  grew_ = true;
  work += kWorkPerPlacement + kWorkPerEntry * std::popcount(reached);
  while (reached != 0)
    entries_[firstEntryOfBit_[takeLowest(reached)] + placement] = static_cast<std::uint8_t>(depth_);
}

void PatternDatabase::advanceSpots() {
  for (int member = 0; member < sizeOf(at_) && ++at_[member] == sizeOf(blocked_[member]); ++member)
    at_[member] = 0;
}

Status PatternDatabase::build(std::uint64_t& work) {
  if (!entries_ && !begin()) return Status::full;
  const std::uint32_t end = std::min(placements(), next_ + kPlacementsPerStep);
  work += (depth_ < 0 ? kWorkPerSeed : kWorkPerGlance) * (end - next_);
  for (; next_ < end; ++next_, advanceSpots()) depth_ < 0 ? seed(next_) : expand(next_, work);
  if (next_ < placements()) return Status::running;
  next_ = 0;
  const bool goesOn = std::exchange(grew_, false) || depth_ < 0;
  if (goesOn && ++depth_ < kFarthest) return Status::running;
  table_ = {};
  return Status::done;
}

}  // namespace heist
