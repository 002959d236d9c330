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

// A piece that vanishes pays for the way to its goal too.
int HierarchicalIdaStar::priceOf(PositionView position, Move move) const {
  return move.to == kNoSpot ? std::max(1, model_.kind(move.piece).costToGoal[position[move.piece]]) : 1;
}

void HierarchicalIdaStar::open(PositionId id, int budget) {
  const PositionView position = store_[id];
  frames_.push_back({id, budget, moves_.size()});
  const LandmarkBound::Rings rings = bound_->ringsOf(position);
  const PieceSet movable = generator_.movablePieces(position);
  // The stack is tried from the top: first the innermost ring, then the other rings, and then the rest. If
  // the bound uses up the budget, only a piece in a ring or away from its goal can help.
  for (const PieceSet& pieces : {~rings.all, rings.all & ~rings.first, rings.first}) {
    for (PieceIndex piece = 0; piece < model_.pieces(); ++piece) {
      if (!pieces[piece] || !movable[piece] || piece == model_.lead()) continue;
      if (rings.bound < budget || rings.all[piece] || model_.kind(piece).costToGoal[position[piece]] > 0)
        moves_.push_back({piece, kNoSpot});
    }
  }
  const std::vector<int>& toGoal = model_.kind(model_.lead()).costToGoal;
  const int slack = budget - rings.bound + toGoal[position[model_.lead()]];
  for (const Move move : generator_.movesFrom(position, PieceSet{}.set(model_.lead()))) {
    if (toGoal[move.to] < slack) moves_.push_back(move);
  }
  work_ += 3 * kWorkPerPiece * position.size();
}

// Opens a frame for the position, unless it is already known to succeed or fail within the budget.
void HierarchicalIdaStar::visit(PositionView position, int budget) {
  work_ += kWorkPerLookUp;
  std::optional<PositionId> id = store_.find(position);
  if (id && known_[*id].most <= budget) return succeed(*id);
  if ((id && known_[*id].least > budget) || !bound_->mayBeWithin(position, budget)) {
    frames_.empty() ? prove(budget + 1) : moves_.pop_back();
    return;
  }
  if (!id) {
    id = store_.add(position);
    known_.push({0, 0, kUnknown});
    findings_.countPositions(1);
  }
  const auto isHome = [&](PieceIndex piece) {
    return position[piece] == kNoSpot || model_.kind(piece).pushesToGoal[position[piece]] == 0;
  };
  if (!std::ranges::all_of(model_.goalPieces(), isHome)) return open(*id, budget);
  known_[*id].most = 0;
  succeed(*id);
}

void HierarchicalIdaStar::succeed(PositionId child) {
  for (; !frames_.empty(); frames_.pop_back()) {
    const Frame frame = frames_.back();
    const Move move = moves_.back();
    if (move.to == kNoSpot) {
      // The emptier shop has a route, so the piece's places are worth trying.
      moves_.pop_back();
      const std::span<const Move> places = generator_.movesFrom(store_[frame.id], PieceSet{}.set(move.piece));
      moves_.insert(moves_.end(), places.begin(), places.end());
      work_ += kWorkPerPiece * (model_.pieces() + places.size());
      return;
    }
    CostBounds& known = known_[frame.id];
    if (known_[child].most + 1 < known.most)
      known = {child, known.least, static_cast<std::uint8_t>(known_[child].most + 1)};
    child = frame.id;
    moves_.resize(frame.firstMove);
  }
  findings_.offer(route());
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
  if (frames_.empty()) return visit(model_.start(), proven());
  const Frame frame = frames_.back();
  if (moves_.size() == frame.firstMove) {
    std::uint8_t& least = known_[frame.id].least;
    least = std::max<std::uint8_t>(least, frame.budget + 1);
    frames_.pop_back();
    return frames_.empty() ? prove(frame.budget + 1) : moves_.pop_back();
  }
  const PositionView position = store_[frame.id];
  child_.assign(position.begin(), position.end());
  const Move move = moves_.back();
  child_[move.piece] = move.to == kNoSpot ? model_.kind(move.piece).absent() : move.to;
  visit(child_, frame.budget - priceOf(position, move));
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
