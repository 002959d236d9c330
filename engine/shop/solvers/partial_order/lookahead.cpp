#include "shop/solvers/partial_order/lookahead.hpp"

#include <algorithm>
#include <bit>

#include "support/random.hpp"
#include "support/sort.hpp"

namespace heist {
namespace {

constexpr std::size_t kEntriesPerSpot = 512;
constexpr int kMostVisits = 20'000;
// Nanoseconds, as measured on rooms of 10 by 10.
constexpr std::uint64_t kWorkPerVisit = 15;

}  // namespace

Lookahead::Lookahead(const Model& model, const FloorPlan& floor, MemoryBudget& budget)
    : lead_(&model.kind(model.lead())),
      runs_(lead_->places.size()),
      behind_(lead_->places.size(), ~MetPieces{0}),
      cache_(budget, std::bit_ceil(kEntriesPerSpot * std::min<int>(lead_->spots(), 256))) {
  std::fill_n(cache_.data(), cache_.size(), Entry{0, kNoSpot, 0, 0});
  const auto metAt = [&](int cell) {
    const PieceIndex piece = floor.starter(cell);
    const bool counts =
        piece != kNoPiece && piece != model.lead() && model.kind(piece).costToGoal[model.start()[piece]] == 0;
    return counts ? bitOf(piece) : 0;
  };
  for (Spot spot = 0; spot < lead_->spots(); ++spot) {
    if (lead_->pushesToGoal[spot] == kNever) continue;
    floor.forCellsUnder(model.lead(), spot,
                        [&](int cell) { behind_[lead_->pushesToGoal[spot]] &= ~metAt(cell); });
    for (const Direction direction : kDirections) {
      MetPieces met = 0;
      for (Spot from = spot; lead_->next[from][direction] != kNoSpot; from = lead_->next[from][direction]) {
        lead_->forCellsEntered(from, direction, [&](int cell) { met |= metAt(cell); });
        runs_[spot].push_back({met, lead_->next[from][direction], direction});
      }
    }
    sortBy(runs_[spot], [&](NextRun run) {
      return (lead_->pushesToGoal[run.to] * kMostSpots + run.to) * 4 + run.direction;
    });
  }
  for (int distance = 1; distance < sizeOf(behind_); ++distance) behind_[distance] &= behind_[distance - 1];
}

bool Lookahead::search(Spot spot, MetPieces met, int cost) {
  ++visits_;
  if (lead_->costToGoal[spot] > cost) return false;
  if (lead_->costToGoal[spot] == 0 || visits_ > kMostVisits) return true;
  met |= behind_[lead_->pushesToGoal[spot]];
  Entry& slot = cache_[scramble(met ^ scramble(spot)) & (cache_.size() - 1)];
  Entry entry = slot.met == met && slot.spot == spot ? slot : Entry{met, spot, 0, INT16_MAX};
  if (cost < entry.least || cost >= entry.most) return cost >= entry.least;

  const bool finishes = std::ranges::any_of(runs_[spot], [&](NextRun run) {
    return search(run.to, met | run.met, cost - 1 - std::popcount(run.met & ~met));
  });
  (finishes ? entry.most : entry.least) = static_cast<std::int16_t>(finishes ? cost : cost + 1);
  slot = entry;
  return finishes;
}

bool Lookahead::mayFinishWithin(Spot spot, MetPieces met, int cost, std::uint64_t& work) {
  visits_ = 0;
  const bool may = !cache_ || search(spot, met, cost);
  work += kWorkPerVisit * visits_;
  return may;
}

}  // namespace heist
