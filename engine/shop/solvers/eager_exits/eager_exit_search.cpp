#include "shop/solvers/eager_exits/eager_exit_search.hpp"

#include <algorithm>
#include <utility>

#include "shop/model/route.hpp"

namespace heist {
namespace {

// Nanoseconds, as measured on levels of about twenty pieces.
constexpr std::uint64_t kWorkPerPiece = 12;
constexpr std::uint64_t kWorkPerChild = 70;

}  // namespace

EagerExitSearch::EagerExitSearch(const Model& model, MemoryBudget& budget, Findings& findings,
                                 Guarantees needs, bool climbs)
    : Strategy(model, budget, findings, needs),
      climbs_(climbs),
      generator_(model, Count::moves),
      store_(model, budget),
      parents_(budget),
      drained_(budget) {}

std::span<const Move> EagerExitSearch::drain(Position& position, Route* exits) {
  for (;;) {
    const std::span<const Move> moves = generator_.movesFrom(position);
    work_ += kWorkPerPiece * (position.size() + moves.size());
    bool anyLeft = false;
    for (const Move move : moves) {
      if (!model_.isExit(move)) continue;
      position[move.piece] = move.to;
      if (exits != nullptr) exits->push_back(move);
      anyLeft = true;
    }
    if (!anyLeft) return moves;
  }
}

Route EagerExitSearch::routeTo(PositionId id) {
  std::vector<PositionId> ids;
  for (; id != 0; id = parents_[id]) ids.push_back(id);
  Route route;
  Position position = model_.start();
  for (drain(position, &route); !ids.empty(); ids.pop_back()) {
    route.push_back(store_.moveBetween(position, ids.back()));
    position[route.back().piece] = route.back().to;
    drain(position, &route);
  }
  return recount(model_, route, Count::moves, model_.count());
}

bool EagerExitSearch::nextLayer() {
  if (next_ == store_.size()) {
    exhaust();
    return false;
  }
  layerEnd_ = store_.size();
  ++depth_;
  if (!climbs_) prove(sizeOf(model_.goalPieces()) + depth_);
  return !findings_.settled();
}

Status EagerExitSearch::expand() {
  const PositionView stored = store_[next_];
  position_.assign(stored.begin(), stored.end());
  std::span<const Move> moves = drain(position_);
  if (model_.solved(position_)) {
    findings_.offer(routeTo(next_));
    return Status::done;
  }
  const Room room = store_.makeRoom(moves.size() + 1);
  if (room == Room::growing) return Status::running;
  if (room == Room::full || !parents_.makeRoom(moves.size() + 1) || !drained_.makeRoom(moves.size() + 1))
    return Status::full;

  const PositionId parent = next_++;
  const auto noteIfNew = [&](PositionId id) {
    if (id < parents_.size()) return;
    parents_.push(parent);
    drained_.push(false);
    findings_.countPositions(1);
  };
  PositionId from = parent;
  if (!std::ranges::equal(position_, stored)) {
    from = store_.add(position_);
    noteIfNew(from);
    if (from < layerEnd_ || std::exchange(drained_[from], true)) return Status::running;
    if (climbs_) next_ = layerEnd_ = store_.size();
    // The stored position may have interchangeable pieces in another order.
    if (!std::ranges::equal(position_, store_[from])) moves = generator_.movesFrom(store_[from]);
  }
  // The next layer could not beat the best route, so its positions are not stored.
  if (!climbs_ && proven() + 1 >= findings_.upperBound()) return Status::running;
  for (const Move move : moves) noteIfNew(store_.add(store_.childOf(from, move)));
  work_ += kWorkPerChild * moves.size();
  return Status::running;
}

Status EagerExitSearch::step() {
  if (store_.size() == 0) {
    if (store_.makeRoom(1) == Room::full || !parents_.makeRoom(1) || !drained_.makeRoom(1))
      return Status::full;
    store_.add(model_.start());
    parents_.push(0);
    drained_.push(false);
  }
  for (const std::uint64_t until = work_ + kWorkPerStep; work_ < until;) {
    if (next_ == layerEnd_ && !nextLayer()) return Status::done;
    if (drained_[next_]) {
      ++next_;
    } else if (const Status status = expand(); status != Status::running) {
      return status;
    }
  }
  return Status::running;
}

}  // namespace heist
