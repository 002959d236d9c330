#include "shop/solvers/ida_star/ida_star.hpp"

#include <algorithm>
#include <cassert>
#include <utility>

namespace heist {
namespace {

// Nanoseconds, as measured on the 15-puzzle.
constexpr std::uint64_t kWorkPerPush = 20;
constexpr std::uint64_t kWorkPerRound = 2000;

}  // namespace

IdaStar::IdaStar(const Model& model, MemoryBudget& budget, Findings& findings, TilePuzzle puzzle,
                 std::shared_ptr<SharedTileDatabases> databases)
    : Strategy(model, budget, findings, kNeeds),
      puzzle_(std::move(puzzle)),
      neighbours_(puzzle_.cells()),
      conflicts_(puzzle_),
      shared_(std::move(databases)),
      databases_(shared_->get()) {
  assert(puzzle_.exact && puzzle_.unhindered);
  for (int cell = 0; cell < puzzle_.cells(); ++cell) {
    for (const int next : puzzle_.neighbours[cell])
      neighbours_[cell].push_back({next, puzzle_.directionOf(next, cell)});
  }
}

bool IdaStar::prepare() {
  if (!unbuilt_ && upgrades_ < kUpgrades.size() && work_ >= kUpgrades[upgrades_].afterWork)
    unbuilt_ = AdditiveDatabases::open(puzzle_, kUpgrades[upgrades_++].mostPlacements, databases_, budget_);
  if (!unbuilt_) return false;
  const Status status = unbuilt_->build();
  if (status == Status::running) return true;
  if (status == Status::done) {
    *shared_ = unbuilt_;
    databases_ = unbuilt_.get();
    isInRound_ = false;
    waiting_ = 0;
  }
  opened_.push_back(std::move(unbuilt_));
  unbuilt_.reset();
  return false;
}

void IdaStar::deepen() {
  goalOn_ = puzzle_.goalsOnCells();
  if (databases_ != nullptr) {
    lookup_ = databases_->lookUp(puzzle_);
  } else {
    lookup_.sums.fill(static_cast<std::int16_t>(conflicts_.of(goalOn_)));
  }
  const int parity = puzzle_.distance(puzzle_.start.back(), puzzle_.goal.back());
  const int limit = std::max(proven() + (isInRound_ ? 2 : 0), lookup_.sums.bound());
  prove(limit + (limit + parity) % 2);
  isInRound_ = true;
  depth_ = 0;
  work_ += kWorkPerRound;
  if (lookup_.sums.bound() == 0) return offerPath();
  expand(puzzle_.start.back(), -1);
}

void IdaStar::enter(const Node& node) {
  const auto exchange = [&](Node& push, int tile) {
    std::swap(goalOn_[push.from], goalOn_[push.to]);
    if (databases_ != nullptr) return databases_->exchange(lookup_, tile, push.change);
    std::swap(lookup_.sums, push.change.sums);
  };
  for (; depth_ > node.depth; --depth_) exchange(path_[depth_ - 1], goalOn_[path_[depth_ - 1].to]);
  exchange(path_[depth_++] = node, goalOn_[node.from]);
}

// No branch depends on a look-up, so the processor fetches those of all children at once.
void IdaStar::expand(int blank, int before) {
  if (depth_ == sizeOf(path_)) {
    path_.emplace_back();
    stack_.resize(path_.size() * kDirections.size());
  }
  const int spare = proven() - depth_ - 1;
  int children = 0;
  for (const auto [cell, direction] : neighbours_[blank]) {
    if (cell == before) continue;
    Node& child = stack_[waiting_];
    if (databases_ != nullptr) {
      databases_->push(lookup_, goalOn_[cell], direction, child.change);
    } else {
      child.change.sums.fill(
          static_cast<std::int16_t>(lookup_.sums[0] + conflicts_.changeBy(goalOn_, cell, blank)));
    }
    child.depth = depth_;
    child.from = static_cast<std::int16_t>(cell);
    child.to = static_cast<std::int16_t>(blank);
    waiting_ += child.change.sums.bound() <= spare ? 1 : 0;
    ++children;
  }
  findings_.countPositions(children);
  work_ += kWorkPerPush * (children + 1);
}

void IdaStar::offerPath() {
  std::vector<int> cells(depth_);
  for (int index = 0; index < depth_; ++index) cells[index] = path_[index].from;
  findings_.offer(routeOfBlank(model_, puzzle_, cells));
}

Status IdaStar::step() {
  for (const std::uint64_t until = work_ + kWorkPerStep; work_ < until;) {
    if (waiting_ == 0) {
      deepen();
      if (findings_.settled()) break;
      continue;
    }
    const Node node = stack_[--waiting_];
    enter(node);
    // Either bound is 0 only with every tile at home.
    if (lookup_.sums.bound() == 0) {
      offerPath();
      break;
    }
    expand(node.from, node.to);
  }
  return findings_.settled() ? Status::done : Status::running;
}

}  // namespace heist
