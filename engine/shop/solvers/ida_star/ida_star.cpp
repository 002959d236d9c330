#include "shop/solvers/ida_star/ida_star.hpp"

#include <algorithm>
#include <utility>

namespace heist {
namespace {

// Nanoseconds, as measured on the 15-puzzle.
constexpr std::uint64_t kWorkPerPush = 20;

}  // namespace

IdaStar::IdaStar(const Model& model, MemoryBudget& budget, Findings& findings, TilePuzzle puzzle,
                 std::uint64_t workBeforeTables)
    : Strategy(model, budget, findings, kNeeds),
      puzzle_(std::move(puzzle)),
      workBeforeTables_(workBeforeTables) {
  assert(puzzle_.exact && puzzle_.unhindered);
}

void IdaStar::deepen() {
  // Each push takes the blank to the other colour, so all routes have the parity of its way home.
  const int parity = puzzle_.distance(puzzle_.start.back(), puzzle_.goal.back());
  const int limit = std::max(proven(), bound_.emplace(puzzle_, families_).value());
  prove(limit + (limit + parity) % 2);
  if (limit == 0) findings_.offer({});
  path_.push_back({bound_->blank(), 0});
}

void IdaStar::descend() {
  Frame& frame = path_.back();
  const std::vector<int>& neighbours = puzzle_.neighbours[frame.blank];
  if (frame.nextNeighbour == sizeOf(neighbours)) {
    path_.pop_back();
    return path_.empty() ? prove(proven() + 2) : bound_->push(path_.back().blank);
  }
  const int cell = neighbours[frame.nextNeighbour++];
  if (path_.size() > 1 && cell == path_[path_.size() - 2].blank) return;
  bound_->push(cell);
  findings_.countPositions(1);
  const int bound = bound_->value();
  if (sizeOf(path_) + bound > proven()) return bound_->push(frame.blank);
  path_.push_back({cell, 0});
  if (bound > 0) return;
  std::vector<int> cells;
  for (std::size_t index = 1; index < path_.size(); ++index) cells.push_back(path_[index].blank);
  findings_.offer(routeOfBlank(model_, puzzle_, cells));
}

void IdaStar::buildTables() {
  const Status status = unbuilt_.back()->build();
  if (status == Status::done) unbuilt_.pop_back();
  if (status == Status::full) {
    unbuilt_.clear();
    families_.clear();
  }
  work_ += kWorkPerStep;
}

Status IdaStar::step() {
  if (!tablesPlanned_ && work_ >= workBeforeTables_) {
    tablesPlanned_ = true;
    families_ = planFamilies(puzzle_, budget_);
    for (TileBound::Family& family : families_) {
      for (TileDatabase& table : family) unbuilt_.push_back(&table);
    }
    if (!unbuilt_.empty()) path_.clear();
  }
  if (!unbuilt_.empty()) {
    buildTables();
    return Status::running;
  }
  for (const std::uint64_t until = work_ + kWorkPerStep; work_ < until && !findings_.settled();
       work_ += kWorkPerPush) {
    if (path_.empty()) {
      deepen();
    } else {
      descend();
    }
  }
  return findings_.settled() ? Status::done : Status::running;
}

}  // namespace heist
