#include "shop/analysis/atlas.hpp"

#include <algorithm>

namespace heist {
namespace {

constexpr int kMovesPerStep = 4096;

}  // namespace

Atlas::Atlas(const Model& model, MemoryBudget& budget, std::optional<int> depth)
    : model_(&model),
      depth_(depth),
      store_(model, budget),
      lister_(model, model.count()),
      distances_(budget),
      queue_(budget),
      moved_(model.pieces()) {}

Status Atlas::step() {
  switch (phase_) {
    case Phase::exploring:
      return explore();
    case Phase::seeding:
      return seed();
    case Phase::measuring:
      return measure();
    case Phase::done:
      break;
  }
  return Status::done;
}

Status Atlas::explore() {
  if (store_.size() == 0) {
    if (store_.makeRoom(1) == Room::full) return Status::full;
    store_.add(model_->start());
  }
  for (int work = 0; work < kMovesPerStep; ++next_) {
    if (next_ == layerEnd_) {
      const bool exhausted = next_ == store_.size();
      if (!exhausted) fromStart_.push_back(store_.size() - layerEnd_);
      layerEnd_ = store_.size();
      if (exhausted || (depth_ && sizeOf(fromStart_) > *depth_)) {
        phase_ = depth_ ? Phase::done : Phase::seeding;
        return Status::running;
      }
    }
    const PositionView position = store_[next_];
    const auto& moves = lister_.movesFrom(position);
    const Room room = store_.makeRoom(moves.size());
    if (room != Room::ready) return room == Room::full ? Status::full : Status::running;
    for (const Move move : moves) store_.add(store_.after(position, move));
    work += sizeOf(moves) + 1;
  }
  return Status::running;
}

void Atlas::reach(PositionId id, std::uint32_t distance) {
  distances_[id] = distance;
  queue_.push(id);
  if (fromGoal_.size() == distance) fromGoal_.push_back(0);
  ++fromGoal_[distance];
}

Status Atlas::seed() {
  const Position& start = model_->start();
  for (int work = 0; work < kMovesPerStep && distances_.size() < store_.size(); ++work) {
    if (!distances_.makeRoom(1) || !queue_.makeRoom(1)) return Status::full;
    const auto id = static_cast<PositionId>(distances_.size());
    const PositionView position = store_[id];
    distances_.push(kUnmeasured);
    if (model_->solved(position)) reach(id, 0);
    // A piece can move exactly when some position has none of its kind on its starting spot.
    for (int piece = 0; piece < model_->pieces(); ++piece) {
      if (moved_[piece] || position[piece] == start[piece]) continue;
      bool held = false;
      for (int other = 0; other < model_->pieces() && !held; ++other) {
        held = position[other] == start[piece] && model_->sameKind(piece, other);
      }
      moved_[piece] = !held;
    }
  }
  if (distances_.size() == store_.size()) {
    phase_ = Phase::measuring;
    next_ = 0;
  }
  return Status::running;
}

// Every move can be taken back, so a search outward from the goals measures the way to them.
Status Atlas::measure() {
  for (int work = 0; work < kMovesPerStep && next_ < queue_.size(); ++next_) {
    const PositionId id = queue_[next_];
    const auto& moves = lister_.movesFrom(store_[id]);
    if (!queue_.makeRoom(moves.size())) return Status::full;
    for (const Move move : moves) {
      const auto neighbour = store_.find(store_.after(store_[id], move));
      if (neighbour && distances_[*neighbour] == kUnmeasured) reach(*neighbour, distances_[id] + 1);
    }
    queue_.releaseBefore(next_);
    work += sizeOf(moves) + 1;
  }
  if (next_ == queue_.size()) phase_ = Phase::done;
  return Status::running;
}

std::optional<PositionView> Atlas::hardest() const {
  if (phase_ != Phase::done || queue_.empty()) return std::nullopt;
  return store_[queue_[queue_.size() - 1]];
}

std::vector<int> Atlas::immovable() const {
  std::vector<int> pieces;
  for (int piece = 0; piece < model_->pieces() && phase_ == Phase::done && !depth_; ++piece) {
    if (!moved_[piece]) pieces.push_back(piece);
  }
  return pieces;
}

std::optional<int> Atlas::distanceOf(const Position& position) const {
  if (phase_ != Phase::done || depth_) return std::nullopt;
  const auto id = store_.find(store_.sorted(position));
  if (!id) return std::nullopt;
  return distances_[*id] == kUnmeasured ? kNever : static_cast<int>(distances_[*id]);
}

}  // namespace heist
