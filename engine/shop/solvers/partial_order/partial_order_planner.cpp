#include "shop/solvers/partial_order/partial_order_planner.hpp"

#include <algorithm>

namespace heist {
namespace {

// Nanoseconds, as measured on rooms of about 10 by 10. Slides have more runs to weigh for each schedule.
constexpr std::uint64_t kWorkPerRun = 350;
constexpr std::uint64_t kWorkPerPath = 3000;
constexpr std::uint64_t kWorkPerSchedule = 600;

}  // namespace

bool PartialOrderPlanner::suits(const Model& model) {
  return guaranteesOf(model.shop()).cover(kNeeds) && model.travel(model.start()) <= kMostEvents;
}

PartialOrderPlanner::PartialOrderPlanner(const Model& model, MemoryBudget& budget, Findings& findings)
    : Strategy(model, budget, findings, kNeeds),
      floor_(model),
      projections_(Projection::forEachPiece(model)),
      partition_(model, projections_),
      path_(model, floor_, projections_, partition_),
      refinement_(model, floor_, projections_) {
  prove(path_.bound());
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
    if (path_.bound() > proven()) return path_.retract();
  }
  frames_.push_back(runs_.size());
  if (model_.kind(model_.lead()).pushesToGoal[path_.end()] == 0) {
    refinement_.begin(path_.runs(), proven());
    isRefining_ = true;
    work_ += kWorkPerPath;
    // With other goals still to meet, the lead may have to go on to another of its own.
    if (model_.goalPieces().size() == 1) return;
  }
  floor_.forRuns(model_.lead(), path_.end(), [&](Run run) {
    if (!path_.visits(run.to)) runs_.push_back(run);
  });
}

Status PartialOrderPlanner::step() {
  for (const std::uint64_t until = work_ + kWorkPerStep; work_ < until;) {
    if (findings_.settled() || proven() > kMostEvents) return Status::done;
    if (!isRefining_) {
      visitPath();
      continue;
    }
    const auto verdict = refinement_.step();
    ++findings_.positions;
    work_ += model_.count() == Count::pushes ? kWorkPerSchedule : 2 * kWorkPerSchedule;
    isRefining_ = verdict == Refinement::Verdict::open;
    if (verdict == Refinement::Verdict::possible) findings_.offer(refinement_.route());
  }
  return Status::running;
}

}  // namespace heist
