#include "shop/solvers/partial_order/partial_order_planner.hpp"

#include <algorithm>

namespace heist {
namespace {

// Nanoseconds, as measured on rooms of about 10 by 10.
constexpr std::uint64_t kWorkPerRun = 350;
constexpr std::uint64_t kWorkPerPath = 3000;
constexpr std::uint64_t kWorkPerSchedule = 600;
constexpr int kMeasuredArea = 100;

// Longer runs and larger pieces take longer, roughly as the floor grows.
std::uint64_t workPerSchedule(const Model& model) {
  if (model.count() == Count::pushes) return kWorkPerSchedule;
  return kWorkPerSchedule *
         std::max(2 * model.shop().rows * model.shop().columns - kMeasuredArea, kMeasuredArea) /
         kMeasuredArea;
}

}  // namespace

bool PartialOrderPlanner::suits(const Model& model) {
  return model.guarantees().cover(kNeeds) && model.travel(model.start()) <= kMostEvents;
}

PartialOrderPlanner::PartialOrderPlanner(const Model& model, MemoryBudget& budget, Findings& findings)
    : Strategy(model, budget, findings, kNeeds),
      floor_(model),
      projections_(Projection::forEachPiece(model)),
      partition_(model, projections_),
      path_(model, floor_, projections_, partition_),
      refinement_(model, floor_, projections_),
      workPerSchedule_(workPerSchedule(model)) {
  if (model.count() == Count::slides) lookahead_.emplace(model, floor_, budget);
  prove(path_.bound());
}

bool PartialOrderPlanner::mayFinish(Spot from, Lookahead::MetPieces met, int spent) {
  return !lookahead_ || lookahead_->mayFinishWithin(from, met, proven() - spent, work_);
}

void PartialOrderPlanner::listRuns() {
  const Spot from = path_.end();
  if (!lookahead_) {
    floor_.forRuns(model_.lead(), from, [&](Run run) {
      if (!path_.visits(run.to)) runs_.push_back(run);
    });
    return;
  }
  const int spent = path_.costSoFar();
  const Lookahead::MetPieces met = path_.met();
  for (const Lookahead::NextRun run : lookahead_->runsFrom(from)) {
    if (!path_.visits(run.to) && mayFinish(run.to, met | run.met, spent + 1 + std::popcount(run.met & ~met)))
      runs_.push_back({from, run.to, run.direction});
  }
}

void PartialOrderPlanner::visitPath() {
  if (!frames_.empty()) {
    if (frames_.back() == runs_.size()) {
      frames_.pop_back();
      return frames_.empty() ? prove(proven() + 1) : path_.retract();
    }
    path_.extend(runs_.back());
    runs_.pop_back();
    work_ += kWorkPerRun;
    if (path_.bound() > proven() || !mayFinish(path_.end(), path_.met(), path_.costSoFar()))
      return path_.retract();
  }
  frames_.push_back(runs_.size());
  if (model_.kind(model_.lead()).pushesToGoal[path_.end()] == 0) {
    refinement_.begin(path_.runs(), proven());
    isRefining_ = true;
    work_ += kWorkPerPath;
    // If other pieces have goals, the lead may have to move on from this goal spot to another.
    if (model_.goalPieces().size() == 1) return;
  }
  listRuns();
}

Status PartialOrderPlanner::step() {
  for (const std::uint64_t until = work_ + kWorkPerStep; work_ < until;) {
    if (findings_.settled() || proven() > kMostEvents) return Status::done;
    if (!isRefining_) {
      visitPath();
      continue;
    }
    const auto verdict = refinement_.step();
    findings_.countPositions(1);
    work_ += workPerSchedule_;
    isRefining_ = verdict == Refinement::Verdict::open;
    if (verdict == Refinement::Verdict::possible) findings_.offer(refinement_.route());
  }
  return Status::running;
}

}  // namespace heist
