#include "shop/solvers/abstraction_refinement/probe.hpp"

#include <algorithm>
#include <utility>

namespace heist {

Probe::Probe(Model model, MemoryBudget& budget, std::uint32_t mostPositions)
    : model_(std::move(model)),
      mostPositions_(mostPositions),
      store_(model_, budget),
      generator_(model_, Count::pushes),
      parents_(budget),
      queue_(budget) {}

Probe::Verdict Probe::enqueue(PositionId id, PositionId parent) {
  const bool isNew = id == parents_.size();
  if (!isNew) return Verdict::open;
  parents_.push(parent);
  const int pushes = model_.pushesToTravel(store_[id]);
  if (pushes == 0) return Verdict::passable;
  return queue_.push(std::min(pushes, kMostCells), id) ? Verdict::open : Verdict::tooLarge;
}

PieceIndex Probe::stuckPiece() const {
  const PositionView position = store_[store_.size() - 1];
  return *std::ranges::find_if(model_.goalPieces(),
                               [&](PieceIndex piece) { return !model_.isExit({piece, position[piece]}); });
}

Probe::Verdict Probe::step() {
  const std::size_t mostChildren = kDirections.size() * model_.start().size() + 1;
  const Room room = store_.makeRoom(mostChildren);
  if (room == Room::growing) return Verdict::open;
  if (room == Room::full || !parents_.makeRoom(mostChildren)) return Verdict::tooLarge;
  if (store_.size() == 0) return enqueue(store_.add(model_.start()), 0);
  if (queue_.empty()) return Verdict::blocked;
  if (store_.size() > mostPositions_) return Verdict::tooLarge;

  const PositionId parent = queue_.pop();
  for (const Move move : generator_.movesFrom(store_[parent])) {
    if (model_.isExit(move)) queue_.clear();
    const Verdict verdict = enqueue(store_.add(store_.childOf(parent, move)), parent);
    if (verdict != Verdict::open || model_.isExit(move)) return verdict;
  }
  return Verdict::open;
}

}  // namespace heist
