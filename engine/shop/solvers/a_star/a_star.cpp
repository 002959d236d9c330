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
      store_(model, budget),
      lister_(model, model.count()),
      parents_(budget),
      costs_(budget),
      queue_(budget) {
  if (GroupMatching::suits(model)) matching_.emplace(model);
}

int AStar::estimate(PositionView position, int enough) {
  const int bound = landmarks_ ? landmarks_->of(position, enough) : model_.travel(position);
  work_ += landmarks_ ? landmarks_->takeWork() : kWorkPerPiece * model_.pieces();
  if (!matching_ || bound >= enough) return bound;
  work_ += matching_->work();
  return std::max(bound, matching_->travel(position));
}

bool AStar::begin() {
  if (!model_.goalPieces().empty()) {
    landmarks_ = LandmarkBound::make(model_, budget_);
    if (!landmarks_) return false;
  }
  if (store_.makeRoom(1) == Room::full || !parents_.makeRoom(1) || !costs_.makeRoom(1)) return false;
  store_.add(model_.start());
  parents_.push(0);
  costs_.push(0);
  if (model_.solved(model_.start())) findings_.offer({});
  if (model_.travel(model_.start()) == kNever) return true;
  const int bound = estimate(model_.start(), kNever);
  return bound >= kNever || queue_.push(bound, {0, 0});
}

void AStar::takeNextParent() {
  // The best route's own positions were dropped, so the queue's least may lie above its cost.
  if (queue_.empty() || queue_.least() >= findings_.upperBound()) return exhaust();
  prove(queue_.least());
  parent_ = queue_.pop();
  work_ += 2 * kWorkPerPiece * model_.pieces();
  if (parent_.cost != costs_[parent_.id]) return;
  const std::span<const Move> moves = lister_.movesFrom(store_[parent_.id]);
  moves_.assign(moves.begin(), moves.end());
}

bool AStar::visit(Move move) {
  const int cost = parent_.cost + 1;
  const PositionView child = store_.after(store_[parent_.id], move);
  work_ += kWorkPerLookUp;
  if (const auto known = store_.find(child); known && costs_[*known] <= cost) return true;
  const int total = cost + estimate(child, findings_.upperBound() - cost);
  if (total >= findings_.upperBound()) return true;
  const bool solved = total == cost;
  if (total > proven() && !solved) {
    leastPassedOver_ = std::min(leastPassedOver_, total);
    return true;
  }
  if (!parents_.makeRoom(1) || !costs_.makeRoom(1)) return false;
  const auto [id, isNew] = store_.add(child);
  *(isNew ? parents_.append() : parents_.at(id)) = parent_.id;
  *(isNew ? costs_.append() : costs_.at(id)) = cost;
  findings_.countPositions(isNew ? 1 : 0);
  if (solved) findings_.offer(store_.routeTo(id, parents_));
  return solved || queue_.push(proven(), {id, cost});
}

Status AStar::step() {
  if (store_.size() == 0 && !begin()) return Status::full;
  for (const std::uint64_t until = work_ + kWorkPerStep; work_ < until && !findings_.settled();) {
    const Room room = store_.makeRoom(1);
    if (room != Room::ready) return room == Room::full ? Status::full : Status::running;
    if (!moves_.empty()) {
      if (!visit(moves_.back())) return Status::full;
      moves_.pop_back();
    } else if (leastPassedOver_ < kNever) {
      if (!queue_.push(std::exchange(leastPassedOver_, kNever), parent_)) return Status::full;
    } else {
      takeNextParent();
    }
  }
  return findings_.settled() ? Status::done : Status::running;
}

}  // namespace heist
