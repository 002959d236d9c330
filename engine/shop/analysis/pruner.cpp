#include "shop/analysis/pruner.hpp"

#include <algorithm>

namespace heist {
namespace {

// About a second for each search, which is enough for a level whose graph could be listed.
constexpr int kEffort = 9;

}  // namespace

void Pruner::restart(const Layout& level, int cost) {
  cost_ = cost;
  succeeded_ = false;
  piece_ = -1;
  solver_.restart(level, kEffort, {cost, cost});
}

Status Pruner::step() {
  if (solver_.step() == Status::running) return Status::running;
  if (solver_.depth() == cost_) {
    pruned_ = solver_.solved();
    untried_ = sizeOf(pruned_.layout);
    if (piece_ < 0) unpruned_ = pruned_;
    // After a removal, the next piece has the index of the removed one.
    if (piece_ >= 0) --piece_;
    return tryNextPiece();
  }
  const Findings& findings = solver_.findings();
  const bool isHarder = findings.impossible() || findings.lowerBound() > cost_;
  const bool isBrake = isHarder && !catalog_->model().guarantees().monotone;
  return piece_ >= 0 && (findings.upperBound() < cost_ || isBrake) ? tryNextPiece() : Status::done;
}

// A piece that moves in a shortest route is needed, since without it the other moves form a shorter route.
// That argument fails if the piece fills a place for its group, and on ice, where it may stop other pieces.
bool Pruner::isSurelyNeeded(int piece) const {
  return catalog_->model().guarantees().monotone &&
         catalog_->model().kind(pruned_.layout[piece].sample).spareGroup == kNoGroup &&
         std::ranges::count(pruned_.steps, pieceId(piece), &Step::piece) > 0;
}

Status Pruner::tryNextPiece() {
  while (untried_-- > 0) {
    piece_ = (piece_ + 1) % sizeOf(pruned_.layout);
    Layout trial = pruned_.layout;
    trial.erase(trial.begin() + piece_);
    if (isSurelyNeeded(piece_) || !catalog_->isComplete(trial)) continue;
    solver_.restart(trial, kEffort, {cost_, cost_});
    return Status::running;
  }
  succeeded_ = true;
  return Status::done;
}

}  // namespace heist
