#include "shop/solvers/a_star/a_star.hpp"

#include <algorithm>
#include <utility>

namespace heist {
namespace {

// Nanoseconds, as measured on rooms of about 10 by 10.
constexpr std::uint64_t kWorkPerPiece = 20;
constexpr std::uint64_t kWorkPerLookUp = 60;

}  // namespace

AStar::AStar(const Model& model, MemoryBudget& budget, Findings& findings)
    : Strategy(model, budget, findings, kNeeds),
      heuristic_(model, budget),
      store_(model, budget),
      generator_(model, model.count()),
      parents_(budget),
      costs_(budget),
      queue_(budget) {}

// Returns `done` once the start is in the queue.
Status AStar::begin() {
  if (const Status status = heuristic_.build(); status != Status::done) return status;
  if (store_.makeRoom(1) == Room::full || !parents_.makeRoom(1) || !costs_.makeRoom(1)) return Status::full;
  store_.add(model_.start());
  parents_.push(0);
  costs_.push(0);
  if (model_.solved(model_.start())) findings_.offer({});
  if (model_.travel(model_.start()) == kNever) return Status::done;
  const int bound = heuristic_.of(model_.start(), kNever);
  return bound >= kNever || queue_.push(bound, {0, 0}) ? Status::done : Status::full;
}

void AStar::takeNextParent() {
  // Positions that cannot beat the best route are dropped, so the queue's least may exceed that route's cost.
  if (queue_.empty() || queue_.least() >= findings_.upperBound()) return exhaust();
  prove(queue_.least());
  parent_ = queue_.pop();
  work_ += 2 * kWorkPerPiece * model_.pieces();
  if (parent_.cost != costs_[parent_.id]) return;
  moves_ = generator_.movesFrom(store_[parent_.id]);
  heuristic_.focusOn(store_[parent_.id]);
}

bool AStar::visit(Move move) {
  const int cost = parent_.cost + 1;
  const PositionStore::Child child = store_.childOf(parent_.id, move);
  work_ += kWorkPerLookUp;
  const std::optional<PositionId> known = store_.find(child);
  if (known && costs_[*known] <= cost) return true;
  const int total = cost + heuristic_.after(move, findings_.upperBound() - cost);
  work_ += heuristic_.takeWork();
  if (total >= findings_.upperBound()) return true;
  const bool solved = total == cost;
  if (total > proven() && !solved) {
    leastPassedOver_ = std::min(leastPassedOver_, total);
    return true;
  }
  if (!parents_.makeRoom(1) || !costs_.makeRoom(1)) return false;
  const PositionId id = store_.add(child);
  *(known ? parents_.at(id) : parents_.append()) = parent_.id;
  *(known ? costs_.at(id) : costs_.append()) = cost;
  findings_.countPositions(known ? 0 : 1);
  if (solved) findings_.offer(store_.routeTo(id, parents_));
  return solved || queue_.push(proven(), {id, cost});
}

Status AStar::step() {
  if (const Status status = store_.size() == 0 ? begin() : Status::done; status != Status::done)
    return status;
  for (const std::uint64_t until = work_ + kWorkPerStep; work_ < until && !findings_.settled();) {
    const Room room = store_.makeRoom(1);
    if (room != Room::ready) return statusOf(room);
    if (!moves_.empty()) {
      if (!visit(moves_.back())) return Status::full;
      moves_ = moves_.first(moves_.size() - 1);
    } else if (leastPassedOver_ < kNever) {
      if (!queue_.push(std::exchange(leastPassedOver_, kNever), parent_)) return Status::full;
    } else {
      takeNextParent();
    }
  }
  return findings_.settled() ? Status::done : Status::running;
}

}  // namespace heist
