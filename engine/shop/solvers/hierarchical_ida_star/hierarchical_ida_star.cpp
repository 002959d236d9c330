#include "shop/solvers/hierarchical_ida_star/hierarchical_ida_star.hpp"

#include <algorithm>

namespace heist {
namespace {

// Nanoseconds, as measured on rooms of 10 by 10.
constexpr std::uint64_t kWorkPerLookUp = 120;
constexpr std::uint64_t kWorkPerPiece = 10;

}  // namespace

HierarchicalIdaStar::HierarchicalIdaStar(const Model& model, MemoryBudget& budget, Findings& findings)
    : Strategy(model, budget, findings, kNeeds),
      bound_(LandmarkBound::make(model, budget)),
      generator_(model, model.count()),
      store_(model, budget, Missing::allowed),
      known_(budget) {}

void HierarchicalIdaStar::listRemovals(Frame& frame) {
  const PositionView position = store_[frame.id];
  const LandmarkBound::Rings rings = bound_->ringsOf(position, frame.frozen);
  const PieceSet movable = generator_.movablePieces(position);
  for (PieceIndex piece = 0; piece < model_.pieces(); ++piece) {
    if (piece == model_.lead() || position[piece] == kNoSpot) continue;
    // If the bound uses up the budget, only a piece in a ring or away from its goal can help.
    if (rings.bound >= frame.budget && !rings.all[piece] && costToGoal(piece, position[piece]) == 0)
      frame.frozen[piece] = true;
    if (movable[piece] && !frame.frozen[piece]) moves_.push_back({piece, kNoSpot});
  }
  work_ += 3 * kWorkPerPiece * position.size();
  // A lead whose way is clear goes first, since that mostly ends the search.
  if (rings.all.any()) return;
  const PieceIndex lead = model_.lead();
  for (const Move move : generator_.movesFrom(position, PieceSet{}.set(lead))) {
    if (costToGoal(lead, move.to) < costToGoal(lead, position[lead])) moves_.push_back(move);
  }
}

void HierarchicalIdaStar::listPlaces(Frame& frame) {
  frame.hasListedPlaces = true;
  const PositionView position = store_[frame.id];
  if (!bound_->mayBeWithin(position, frame.budget, frame.frozen)) return;
  const LandmarkBound::Rings rings = bound_->ringsOf(position, frame.frozen);
  const PieceIndex lead = model_.lead();
  const int leadBudget = frame.budget - rings.bound + costToGoal(lead, position[lead]);
  const std::span<const Move> moves = generator_.movesFrom(position, ~frame.frozen);
  // The stack is tried from the top: first the innermost ring, then the other rings, and then the rest.
  for (const PieceSet& pieces : {~rings.all, rings.all & ~rings.first, rings.first}) {
    for (const Move move : moves) {
      if (pieces[move.piece] && (move.piece != lead || costToGoal(lead, move.to) < leadBudget))
        moves_.push_back(move);
    }
  }
  work_ += kWorkPerPiece * (position.size() + moves.size());
}

// Opens a frame for the position, unless it is already known to succeed or fail within the budget.
void HierarchicalIdaStar::visit(PositionView position, int budget, PieceSet frozen) {
  work_ += kWorkPerLookUp;
  std::optional<PositionId> id = store_.find(position);
  if (id) {
    const CostBounds& known = known_[*id];
    if (known.most <= budget) return succeed(*id);
    // The stored position may have interchangeable pieces in another order, which `frozen` does not fit.
    if (!std::ranges::equal(position, store_[*id])) frozen.reset();
    if (known.least > budget && (known.frozen & ~frozen).none()) return fail();
  }
  if (!bound_->mayBeWithin(position, budget, frozen)) return fail();
  if (!id) {
    id = store_.add(position);
    known_.push({});
    findings_.countPositions(1);
  }
  const auto isHome = [&](PieceIndex piece) {
    return position[piece] == kNoSpot || model_.kind(piece).pushesToGoal[position[piece]] == 0;
  };
  if (std::ranges::all_of(model_.goalPieces(), isHome)) {
    known_[*id].most = 0;
    return succeed(*id);
  }
  frames_.push_back({*id, budget, moves_.size(), frozen, frozen});
  listRemovals(frames_.back());
}

void HierarchicalIdaStar::succeed(PositionId child) {
  for (; !frames_.empty(); frames_.pop_back()) {
    // The emptier shop has a route, so the piece's places are worth trying.
    if (moves_.back().to == kNoSpot) return moves_.pop_back();
    CostBounds& known = known_[frames_.back().id];
    if (known_[child].most + 1 < known.most) {
      known.next = child;
      known.most = known_[child].most + 1;
    }
    child = frames_.back().id;
    moves_.resize(frames_.back().firstMove);
  }
  findings_.offer(route());
}

void HierarchicalIdaStar::fail() {
  if (frames_.empty()) return prove(proven() + 1);
  if (moves_.back().to == kNoSpot) frames_.back().frozen[moves_.back().piece] = true;
  moves_.pop_back();
}

Route HierarchicalIdaStar::route() const {
  Route route;
  Position position = model_.start();
  for (PositionId id = 0; known_[id].most > 0; position[route.back().piece] = route.back().to) {
    id = known_[id].next;
    route.push_back(store_.moveBetween(position, id));
  }
  return route;
}

void HierarchicalIdaStar::advance() {
  if (frames_.empty()) return visit(model_.start(), proven(), {});
  Frame& frame = frames_.back();
  if (moves_.size() > frame.firstMove) {
    const PositionView position = store_[frame.id];
    child_.assign(position.begin(), position.end());
    const Move move = moves_.back();
    child_[move.piece] = move.to == kNoSpot ? model_.kind(move.piece).absent() : move.to;
    // A piece that vanishes pays for the way to its goal too.
    const int price = move.to == kNoSpot ? std::max(1, costToGoal(move.piece, position[move.piece])) : 1;
    return visit(child_, frame.budget - price, frame.frozen);
  }
  if (!frame.hasListedPlaces) return listPlaces(frame);
  if (CostBounds& known = known_[frame.id]; known.least <= frame.budget + 1) {
    known.least = frame.budget + 1;
    known.frozen = frame.frozenOnArrival;
  }
  frames_.pop_back();
  fail();
}

Status HierarchicalIdaStar::step() {
  if (const Status status = bound_->build(); status != Status::done) return status;
  for (const std::uint64_t until = work_ + kWorkPerStep; work_ < until; work_ += bound_->takeWork()) {
    if (findings_.settled() || proven() + 1 >= kUnknown) return Status::done;
    const Room room = known_.makeRoom(1) ? store_.makeRoom(1) : Room::full;
    if (room != Room::ready) return statusOf(room);
    advance();
  }
  return Status::running;
}

}  // namespace heist
