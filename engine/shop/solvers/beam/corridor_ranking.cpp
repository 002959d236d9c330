#include "shop/solvers/beam/corridor_ranking.hpp"

#include <algorithm>
#include <numeric>
#include <utility>

#include "support/sort.hpp"

namespace heist {
namespace {

constexpr int kUnit = 16;
// Scores have a resolution of a quarter of a push.
constexpr int kGuessesPerScore = 4;
// Nanoseconds, as measured on rooms of about 10 by 10.
constexpr std::uint64_t kWorkPerGuess = 140;
constexpr std::uint64_t kWorkPerCell = 2;

}  // namespace

CorridorRanking::CorridorRanking(const Model& model, const Weights& weights)
    : model_(&model),
      floor_(model),
      weights_(weights),
      random_(weights.seedOfOrder.value_or(0)),
      steered_(model.lead()),
      nearestFirst_(model.pieces()) {}

void CorridorRanking::place(PieceIndex piece, Spot spot) {
  floor_.forCellsUnder(piece, position_[piece], [&](int cell) { owners_[cell] = kNoPiece; });
  floor_.forCellsUnder(piece, spot, [&](int cell) { owners_[cell] = static_cast<std::int16_t>(piece); });
  position_[piece] = spot;
}

// Two sweeps outward from the goal come close enough to the cheapest paths.
void CorridorRanking::chooseCorridors() {
  const Kind& kind = model_->kind(steered_);
  corridorCosts_.assign(kind.spots(), kNever);
  standingCosts_.resize(kind.spots());
  onward_.assign(kind.spots(), kNoSpot);
  for (int spot = 0; spot < kind.spots(); ++spot) {
    int cluttered = 0;
    floor_.forCellsUnder(steered_, static_cast<Spot>(spot), [&](int cell) {
      cluttered += owners_[cell] != kNoPiece && owners_[cell] != steered_ ? 1 : 0;
    });
    standingCosts_[spot] = kUnit + cluttered * weights_.clutter / kind.shape.height();
  }
  const auto relax = [&](Spot spot) {
    if (kind.pushesToGoal[spot] == 0) corridorCosts_[spot] = standingCosts_[spot];
    for (const Spot next : kind.next[spot]) {
      if (next == kNoSpot || corridorCosts_[next] + standingCosts_[spot] >= corridorCosts_[spot]) continue;
      corridorCosts_[spot] = corridorCosts_[next] + standingCosts_[spot];
      onward_[spot] = next;
    }
  };
  std::vector<Spot>& spots = nearestFirst_[steered_];
  if (spots.empty()) {
    spots.resize(kind.spots());
    std::iota(spots.begin(), spots.end(), Spot{0});
    sortBy(spots, [&](Spot spot) { return std::pair(kind.pushesToGoal[spot], spot); });
  }
  for (int first = 0, end = 0; first < sizeOf(spots); first = end) {
    for (; end < sizeOf(spots) && kind.pushesToGoal[spots[end]] == kind.pushesToGoal[spots[first]]; ++end)
      relax(spots[end]);
    for (int index = end - 1; index >= first; --index) relax(spots[index]);
  }
  effort_ += spots.size() * (8 + kind.shape.cells.size());
}

std::optional<Ranking::Focus> CorridorRanking::focusOn(PositionView parent, std::uint64_t& work) {
  position_.assign(parent.begin(), parent.end());
  const auto pushesOf = [&](PieceIndex piece) { return model_->kind(piece).pushesToGoal[parent[piece]]; };
  std::vector<PieceIndex> away = model_->goalPieces();
  std::erase_if(away, [&](PieceIndex piece) { return pushesOf(piece) == 0; });
  // An opening may have passed through the goal, and a piece may have been sent where it cannot go.
  if (away.empty() || model_->travel(parent) == kNever) return Focus{.movers = {}};

  Focus focus{.startsAfresh = weights_.seedOfOrder && pushesOf(steered_) == 0};
  // Taking pieces in no fixed order gets out of a cycle of swaps.
  if (focus.startsAfresh) steered_ = away[random_.below(sizeOf(away))];
  if (!weights_.seedOfOrder) steered_ = away.front();
  othersPushes_ = weights_.usesCorridor ? -pushesOf(steered_) : 0;
  for (const PieceIndex piece : away) othersPushes_ += pushesOf(piece);
  if (weights_.usesCorridor) focus.movers = worthMoving();
  work += kWorkPerCell * (std::exchange(effort_, 0) + 15 * parent.size());
  return focus;
}

PieceSet CorridorRanking::worthMoving() {
  owners_.fill(kNoPiece);
  for (PieceIndex piece = 0; piece < model_->pieces(); ++piece) {
    floor_.forCellsUnder(piece, position_[piece],
                         [&](int cell) { owners_[cell] = static_cast<std::int16_t>(piece); });
  }
  chooseCorridors();
  guess();

  // The blockers' neighbours may move too, since the easiest side is only a guess.
  PieceSet movers = blocking_;
  for (PieceIndex piece = 0; piece < model_->pieces(); ++piece) {
    if (!blocking_[piece]) continue;
    for (const Direction direction : kDirections) {
      const Spot next = model_->kind(piece).next[position_[piece]][direction];
      if (next == kNoSpot) continue;
      floor_.forCellsEntered(piece, {position_[piece], next, direction}, [&](int cell) {
        if (owners_[cell] != kNoPiece) movers[owners_[cell]] = true;
      });
    }
  }
  return movers;
}

Ranking::Rank CorridorRanking::rankAfter(Move move, PositionView /*child*/, int /*spare*/,
                                         std::uint64_t& work) {
  const Spot from = position_[move.piece];
  const std::vector<int>& toGoal = model_->kind(move.piece).pushesToGoal;
  const bool isSteered = weights_.usesCorridor && move.piece == steered_;
  int cost = weights_.otherPush * (othersPushes_ + (isSteered ? 0 : toGoal[move.to] - toGoal[from]));
  if (weights_.usesCorridor) {
    place(move.piece, move.to);
    cost += guess();
    place(move.piece, from);
  }
  work += kWorkPerGuess + kWorkPerCell * std::exchange(effort_, 0);
  return {std::min(cost / kGuessesPerScore, kWorstScore)};
}

void CorridorRanking::addBlocker(PieceIndex piece, int cause) {
  if (piece == kNoPiece || blocking_[piece]) return;
  blocking_[piece] = true;
  blockers_.push_back({piece, cause, {}});
}

int CorridorRanking::walkCorridor() {
  corridor_ = {};
  int pushes = 0;
  const Kind& kind = model_->kind(steered_);
  for (Spot spot = position_[steered_]; onward_[spot] != kNoSpot; spot = onward_[spot], ++pushes) {
    corridor_.add(kind.shape, kind.places[onward_[spot]]);
    floor_.forCellsUnder(steered_, onward_[spot], [&](int cell) { addBlocker(owners_[cell], -1); });
    if (kind.isOnFloor(onward_[spot])) continue;
    const auto direction =
        static_cast<Direction>(std::ranges::find(kind.next[spot], onward_[spot]) - kind.next[spot].begin());
    kind.forCellsEntered(spot, direction, [&](int cell) {
      corridor_.add(Place::at(cell));
      addBlocker(owners_[cell], -1);
    });
  }
  effort_ += pushes * model_->shape(steered_).cells.size();
  return pushes;
}

int CorridorRanking::sendOut(int blocker) {
  const PieceIndex piece = blockers_[blocker].piece;
  const int cause = blockers_[blocker].cause;
  const Kind& kind = model_->kind(piece);
  CellSet wanted = corridor_;
  PieceSet waiting;
  waiting[steered_] = true;
  for (int above = cause; above >= 0; above = blockers_[above].cause) waiting[blockers_[above].piece] = true;
  if (cause >= 0) {
    const Blocker& other = blockers_[cause];
    floor_.forCellsEntered(other.piece, other.run, [&](int cell) { wanted.add(Place::at(cell)); });
  }

  const Spot from = position_[piece];
  Run easiest{from, from, kUp};
  int leastDifficulty = kNever;
  int cost = 2 * weights_.deadlock;
  for (const Direction direction : kDirections) {
    PieceSet met;
    met[piece] = true;
    int own = 0;
    int others = 0;
    for (Spot spot = from; kind.next[spot][direction] != kNoSpot && own + others < leastDifficulty;) {
      const Run push{spot, kind.next[spot][direction], direction};
      own += weights_.push;
      floor_.forCellsEntered(piece, push, [&](int cell) {
        const PieceIndex owner = owners_[cell];
        if (owner == kNoPiece || met[owner]) return;
        met[owner] = true;
        if (waiting[owner]) own += weights_.deadlock;
        others += blocking_[owner] ? kUnit / 4 : weights_.piece + weights_.push * 3 / 2;
      });
      effort_ += 6;
      spot = push.to;
      if (wanted.overlaps(kind.shape, kind.places[spot])) continue;
      if (own + others < leastDifficulty) {
        leastDifficulty = own + others;
        easiest = {from, spot, direction};
        cost = own;
      }
      break;
    }
  }
  blockers_[blocker].run = easiest;
  floor_.forCellsEntered(piece, easiest, [&](int cell) { addBlocker(owners_[cell], blocker); });
  return weights_.piece + cost;
}

int CorridorRanking::guess() {
  blockers_.clear();
  blocking_.reset();
  blocking_[steered_] = true;
  const int pushes = walkCorridor();
  int cost = weights_.leadPush * pushes + (pushes > 0 ? weights_.piece : 0);
  for (int blocker = 0; blocker < sizeOf(blockers_); ++blocker) cost += sendOut(blocker);
  return cost;
}

}  // namespace heist
