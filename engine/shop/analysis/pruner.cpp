#include "shop/analysis/pruner.hpp"

namespace heist {

Pruner::Pruner(const PieceCatalog& catalog, MemoryBudget& budget)
    : catalog_(&catalog), graph_(catalog.model(), budget, catalog.mostPieces()) {}

void Pruner::restart(const Layout& level, int cost, PositionId mostPositions) {
  level_ = level;
  cost_ = cost;
  mostPositions_ = mostPositions;
  solveLevel();
}

void Pruner::solveLevel() {
  graph_.restart(level_);
  phase_ = Phase::solving;
}

Status Pruner::step() {
  const Status status = graph_.list();
  if (status == Status::full) return status;
  const bool tooLarge = graph_.positions() > mostPositions_;
  if (phase_ == Phase::listing) {
    listedAll_ = status == Status::done;
    if (listedAll_ || tooLarge) phase_ = Phase::succeeded;
  } else if (!graph_.cost()) {
    if (status == Status::done || tooLarge || sizeOf(graph_.fromStart()) > cost_) phase_ = Phase::failed;
  } else if (phase_ == Phase::solving) {
    findUnmoved();
    tryNextPiece();
  } else {
    const bool isIdle = graph_.cost() == cost_;
    // Without a spare the shortest routes may be others, so nothing that was learnt of them holds.
    const bool startsAgain = isIdle && isSpare(untested_.back());
    if (isIdle) level_ = trial_;
    untested_.pop_back();
    startsAgain ? solveLevel() : tryNextPiece();
  }
  return phase_ == Phase::succeeded || phase_ == Phase::failed ? Status::done : Status::running;
}

// A route needs the piece of a group that fills a place, so its moving shows nothing.
bool Pruner::isSpare(int piece) const {
  return catalog_->model().kind(level_[piece].sample).spareGroup != kNoGroup;
}

void Pruner::findUnmoved() {
  const PositionView goal = graph_[graph_.byDistance()[0]];
  untested_.clear();
  for (int piece = 0; piece < sizeOf(level_); ++piece) {
    if (goal[piece] == level_[piece].spot || isSpare(piece)) untested_.push_back(piece);
  }
}

void Pruner::tryNextPiece() {
  for (; !untested_.empty(); untested_.pop_back()) {
    trial_ = level_;
    trial_.erase(trial_.begin() + untested_.back());
    if (!catalog_->suffices(trial_)) continue;
    graph_.restart(trial_);
    phase_ = Phase::trying;
    return;
  }
  graph_.restart(level_);
  phase_ = Phase::listing;
}

}  // namespace heist
