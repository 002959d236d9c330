#include "shop/portfolio/portfolio.hpp"

#include <algorithm>
#include <cmath>

#include "shop/solvers/a_star/a_star.hpp"
#include "shop/solvers/abstraction_refinement/blockade_search.hpp"
#include "shop/solvers/beam/beam_restarts.hpp"
#include "shop/solvers/breadth_first/breadth_first_search.hpp"
#include "shop/solvers/eager_exits/eager_exit_search.hpp"
#include "shop/solvers/ida_star/ida_star.hpp"
#include "shop/solvers/neighbourhood/neighbourhood_search.hpp"
#include "shop/solvers/partial_order/partial_order_planner.hpp"
#include "shop/solvers/row_by_row/row_by_row.hpp"

namespace heist {
namespace {

constexpr std::uint64_t kMillisecond = 1'000'000;
// Most puzzles with a name fall to the first prover within this.
constexpr std::uint64_t kHeadStart = 3 * kMillisecond;
// Provers are compared on reaching this far above the lower bound, where the best route is longer still.
constexpr int kHorizon = 8;
// Below this growth from layer to layer, a shop is crowded: it will soon be listed whole, and guesses lead
// nowhere.
constexpr double kCrowdedGrowth = 1.5;
// But listing takes longer on a large floor, and the user is waiting. So guessing then gets a fair share for
// a while.
constexpr int kSmallFloor = 36;
constexpr std::uint64_t kRouteWantedBy = 300 * kMillisecond;
constexpr std::uint64_t kRouteDespairedOf = 4000 * kMillisecond;
// A forecast can be wrong, so no prover ever waits for good.
constexpr double kLeastShare = 0.01;

}  // namespace

Portfolio::Portfolio(const Shop& shop) : model_(shop) {
  for (const PieceIndex piece : model_.goalPieces()) {
    if (model_.kind(piece).pushesToGoal[model_.start()[piece]] < kNever) continue;
    findings_.impossible = Impossibility{Impossibility::Kind::unreachable, {piece}};
    return;
  }
  if (GroupMatching::suits(model_) && GroupMatching(model_).travel(model_.start()) == kNever) {
    findings_.impossible = Impossibility{Impossibility::Kind::unreachable, {}};
    return;
  }
  if (model_.solved(model_.start())) {
    findings_.offer({});
    return;
  }
  findings_.raise(model_.travel(model_.start()));
  enlistAll();
}

template <class Search, class... Extra>
void Portfolio::enlist(Role role, const Extra&... extra) {
  if (!guaranteesOf(model_.shop()).cover(Search::kNeeds)) return;
  members_.emplace_back().role = role;
  members_.back().make = [=, this] { return std::make_unique<Search>(model_, budget_, findings_, extra...); };
}

void Portfolio::enlistAll() {
  const auto tiles = asTilePuzzle(model_);
  if (tiles && !tiles->hasRightParity()) {
    findings_.impossible = Impossibility{Impossibility::Kind::parity, {}};
    return;
  }
  if (tiles && tiles->unhindered) enlist<IdaStar>(Role::prover, *tiles);
  if (tiles && RowByRow::suits(*tiles)) {
    enlist<RowByRow>(Role::finder, *tiles);
  } else {
    enlist<EagerExitSearch>(Role::prover);
    if (HillClimbing::suits(model_)) enlist<HillClimbing>(Role::finder);
    if (!guaranteesOf(model_.shop()).cover(EagerExitSearch::kNeeds)) {
      members_.emplace_back().role = Role::prover;
      members_.back().make = [this] { return makeBreadthFirstSearch(model_, budget_, findings_); };
    }
    if (PartialOrderPlanner::suits(model_)) enlist<PartialOrderPlanner>(Role::prover);
    enlist<AStar>(Role::prover);
    enlist<BlockadeSearch>(Role::blockade);
  }
  enlist<BeamRestarts>(Role::finder);
  enlist<NeighbourhoodSearch>(Role::finder);
  for (Member& member : members_) member.served = &member == &members_.front() ? 0 : kHeadStart;
  favourite_ = &members_.front();
  nextSharing_ = kHeadStart;
}

void Portfolio::setMemoryLimit(std::uint64_t bytes) {
  if (bytes > budget_.limit()) {
    starvedAt_.reset();
    double latest = 0;
    for (const Member& member : members_) latest = std::max(latest, member.served);
    for (Member& member : members_) {
      member.served = latest;
      if (member.state == State::starved) member.state = State::active;
    }
  }
  budget_.setLimit(bytes);
}

void Portfolio::shareOut() {
  const int target = std::min(findings_.upperBound(), findings_.lowerBound + kHorizon);
  const auto forecast = [&](const Member& member) { return member.pace.workFor(target); };
  const auto proves = [](const Member& member) { return member.role == Role::prover && member.strategy; };
  favourite_ = nullptr;
  for (const Member& member : members_) {
    if (proves(member) && (favourite_ == nullptr || forecast(member) < forecast(*favourite_)))
      favourite_ = &member;
  }
  if (favourite_ == nullptr) return;

  const double least = forecast(*favourite_);
  const bool inSight = target == findings_.upperBound() && least < 100 * static_cast<double>(work_);
  const double guessing = guessingShare();
  for (Member& member : members_) {
    if (proves(member)) member.share = std::max(kLeastShare, least / forecast(member));
    if (member.role == Role::prover) continue;
    member.share = member.role == Role::blockade ? guessing / 3 : guessing;
    if (findings_.best && inSight) member.share = std::min(member.share, 0.15);
    // What a guess can do, it mostly does at once.
    if (!member.strategy || member.strategy->work() < kHeadStart / 2) member.share = 0.5;
  }
}

double Portfolio::guessingShare() const {
  const bool waiting =
      (work_ > kRouteWantedBy || sizeOf(model_.floor()) > kSmallFloor) && work_ < kRouteDespairedOf;
  if (waiting && !findings_.best) return 2;
  return favourite_->pace.growth() < kCrowdedGrowth && !waiting ? 0.03 : 0.6;
}

Status Portfolio::run(Member& member) {
  if (!member.strategy) member.strategy = member.make();
  Status status = Status::done;
  if (member.strategy) {
    const std::uint64_t before = member.strategy->work();
    status = member.strategy->step();
    // A step that only grows a table counts no work of its own.
    const std::uint64_t work = std::max(member.strategy->work() - before, kMillisecond / 20);
    work_ += work;
    member.served += static_cast<double>(work) / member.share;
    member.pace.note(member.strategy->proven(), member.strategy->work());
  }
  if (status == Status::running) return status;
  const bool mattered = status == Status::full && member.role == Role::prover &&
                        (&member == favourite_ || member.strategy->proven() >= findings_.lowerBound ||
                         member.strategy->work() < kHeadStart);
  if (mattered && !starvedAt_) starvedAt_ = work_;
  member.strategy.reset();
  member.pace = {};
  member.state = status == Status::full ? State::starved : State::finished;
  return status;
}

// The reason is worth a little more time than the answer took, but never a long wait.
Status Portfolio::explain() {
  if (!refutedAt_) refutedAt_ = work_;
  const std::uint64_t allowance = std::clamp(*refutedAt_ / 4, 20 * kMillisecond, 300 * kMillisecond);
  for (Member& member : members_) {
    if (member.role != Role::blockade) {
      member.strategy.reset();
    } else if (member.state == State::active && work_ < *refutedAt_ + allowance) {
      run(member);
      return Status::running;
    }
  }
  return Status::done;
}

// Without their best prover, the others go on for as long as they keep gaining ground.
bool Portfolio::hasGivenUp() const {
  const auto proving = [](const Member& member) {
    return member.role == Role::prover && member.state == State::active;
  };
  if (!starvedAt_ && std::ranges::any_of(members_, proving)) return false;
  const std::uint64_t patience = std::max(starvedAt_.value_or(0) / 2, 300 * kMillisecond);
  return work_ > std::max(lastGain_, starvedAt_.value_or(0)) + patience;
}

Status Portfolio::step() {
  if (findings_.impossible) return explain();
  if (findings_.settled()) return Status::done;
  if (work_ >= nextSharing_) {
    shareOut();
    nextSharing_ = work_ + std::max(kMillisecond, work_ / 32);
  }
  Member* next = nullptr;
  for (Member& member : members_) {
    if (member.state == State::active && (next == nullptr || member.served < next->served)) next = &member;
  }
  if (next == nullptr || hasGivenUp()) return Status::full;
  const int gap = findings_.upperBound() - findings_.lowerBound;
  run(*next);
  if (findings_.upperBound() - findings_.lowerBound < gap) lastGain_ = work_;
  return Status::running;
}

}  // namespace heist
