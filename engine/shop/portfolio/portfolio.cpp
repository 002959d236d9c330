#include "shop/portfolio/portfolio.hpp"

#include <algorithm>
#include <utility>

#include "shop/model/group_matching.hpp"
#include "shop/portfolio/tuning.hpp"

namespace heist {

using namespace tuning;

Portfolio::Portfolio(const Shop& shop, std::string_view first)
    : model_(shop), isSmall_(isSmallAndCrowded(model_)) {
  if (model_.solved(model_.start())) {
    findings_.offer({});
    return;
  }
  const auto tiles = asTilePuzzle(model_);
  if (auto reason = refuteWithoutSearch(tiles)) {
    findings_.refute(std::move(*reason));
    return;
  }
  findings_.prove(model_.travel(model_.start()));
  for (StrategySpec& spec : strategiesFor(model_, tiles)) {
    Member& member = members_.emplace_back();
    static_cast<StrategySpec&>(member) = std::move(spec);
    member.state = member.delay > 0 ? State::waiting : State::active;
    member.served = kHeadStart;
  }
  const auto named =
      std::ranges::find_if(members_, [&](const Member& member) { return member.name == first; });
  Member& starter = named != members_.end() ? *named : members_.front();
  starter.served = 0;
  favourite_ = &starter;
  nextSharing_ = kHeadStart;
}

std::optional<Impossibility> Portfolio::refuteWithoutSearch(const std::optional<TilePuzzle>& tiles) const {
  using enum Impossibility::Kind;
  for (const PieceIndex piece : model_.goalPieces()) {
    if (model_.kind(piece).pushesToGoal[model_.start()[piece]] == kNever)
      return Impossibility{unreachable, {piece}};
  }
  if (GroupMatching::suits(model_) && GroupMatching(model_).travel(model_.start()) == kNever)
    return Impossibility{unreachable, {}};
  if (tiles && tiles->exact && !tiles->hasRightParity()) return Impossibility{parity, {}};
  return std::nullopt;
}

// The member gets the next turn, but no credit for the time that it has missed.
void Portfolio::wake(Member& member) {
  std::optional<double> least;
  for (const Member& other : members_) {
    if (other.state == State::active) least = std::min(other.served, least.value_or(other.served));
  }
  member.served = least.value_or(member.served);
  member.state = State::active;
}

void Portfolio::setMemoryLimit(std::uint64_t bytes) {
  if (bytes > budget_.limit()) {
    starvedAt_.reset();
    lastGain_ = work_;
    for (Member& member : members_) {
      if (member.state == State::starved) wake(member);
    }
  }
  budget_.setLimit(bytes);
}

void Portfolio::shareOut() {
  const int target = std::min(findings_.upperBound(), findings_.lowerBound() + kHorizon);
  const auto forecast = [&](const Member& member) { return member.weight * member.forecast.workFor(target); };
  const auto proves = [](const Member& member) { return member.role == Role::prover && member.strategy; };
  favourite_ = nullptr;
  double weights = 0;
  for (const Member& member : members_) {
    if (proves(member) && (favourite_ == nullptr || forecast(member) < forecast(*favourite_)))
      favourite_ = &member;
    if (member.role != Role::prover && member.state == State::active) weights += weightOf(member);
  }

  const double finding = findingShare();
  for (Member& member : members_) {
    if (proves(member)) {
      // Squared, since time that is split between two provers is mostly lost.
      const double ratio = forecast(*favourite_) / forecast(member);
      member.share = member.strategy->proven() == 0 ? 1 : std::max(kLeastShare, ratio * ratio);
    }
    if (member.role == Role::prover || member.state != State::active) continue;
    member.share = finding * weightOf(member) / weights;
    const bool hasTried =
        member.strategy && static_cast<double>(member.strategy->work()) >= member.weight * member.firstTry;
    if (!hasTried) member.share = std::max(member.share, kShareOfFirstTry);
  }
}

double Portfolio::findingShare() const {
  if (favourite_ == nullptr) return kShareWithoutRoute;
  if (isSmall_ && work_ < kRouteWantedBy && favourite_->forecast.growth() < kCrowdedGrowth)
    return kShareBeforeListing;
  if (model_.guarantees().robots && model_.pieces() <= kFewRobots) {
    if (findings_.best()) return kShareWithFewRobots;
    return work_ < kRouteWantedBy ? kShareBeforeProof : kShareWithoutProof;
  }
  if (!findings_.best()) return kShareWithoutRoute;
  const double multiple = favourite_->forecast.workFor(findings_.upperBound()) / static_cast<double>(work_);
  if (multiple < kInSight) return kShareBeforeProof;
  if (favourite_->isSteady && multiple > kOutOfSteadyReach) return kShareOutOfSteadyReach;
  if (favourite_->forecast.growth() >= kSlowGrowth)
    return multiple < kOutOfReach ? kShareWithoutProof : kShareWithoutHope;
  const std::uint64_t lastFind = std::ranges::max_element(members_, {}, &Member::lastFind)->lastFind;
  const double freshness =
      std::min(1.0, static_cast<double>(lastFind + kGraceAfterFind) / static_cast<double>(work_));
  return std::max(kShareBeforeProof, kShareWithoutProof * freshness * freshness);
}

double Portfolio::weightOf(const Member& finder) const {
  const auto work = static_cast<double>(work_);
  if (finder.role == Role::blockade) return kBlockadeWeight * kBlockadeHalfLife / (kBlockadeHalfLife + work);
  if (!findings_.best()) return std::max(finder.weight, finder.weightWithoutRoute);
  return finder.weight + kReward * static_cast<double>(finder.lastFind) / work;
}

Status Portfolio::run(Member& member) {
  if (!member.strategy) member.strategy = member.make(model_, budget_, findings_);
  Status status = Status::done;
  if (member.strategy) {
    if (member.strategy->prepare()) return Status::running;
    const std::uint64_t before = member.strategy->work();
    const int best = findings_.upperBound();
    const int bound = findings_.lowerBound();
    const bool wasImpossible = findings_.impossible().has_value();
    status = member.strategy->step();
    const std::uint64_t work = std::max(member.strategy->work() - before, kLeastWork);
    work_ += work;
    if (findings_.upperBound() < best) {
      member.lastFind = work_;
      routeBy_ = member.name;
    }
    if (findings_.lowerBound() > bound || (findings_.impossible() && !wasImpossible)) boundBy_ = member.name;
    member.served += static_cast<double>(work) / member.share;
    member.forecast.note(member.strategy->proven(), member.strategy->work());
  }
  if (status == Status::running) return status;
  const bool mattered = status == Status::full && member.role == Role::prover &&
                        (&member == favourite_ || member.strategy->proven() >= findings_.lowerBound() ||
                         member.strategy->work() < kHeadStart);
  if (mattered && !starvedAt_) starvedAt_ = work_;
  if (&member == favourite_) favourite_ = nullptr;
  member.strategy.reset();
  member.forecast = {};
  member.state = status == Status::full ? State::starved : State::finished;
  return status;
}

Status Portfolio::explain() {
  if (!refutedAt_) refutedAt_ = work_;
  const std::uint64_t allowance = std::clamp(*refutedAt_ / 4, kLeastExplaining, kMostExplaining);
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

// After the best prover runs out of memory, the others go on for as long as they narrow the gap between the
// bounds.
bool Portfolio::hasGivenUp() const {
  const auto proving = [](const Member& member) {
    return member.role == Role::prover && member.state == State::active;
  };
  if (!starvedAt_ && std::ranges::any_of(members_, proving)) return false;
  const std::uint64_t patience = std::max(starvedAt_.value_or(0) / 2, kLeastPatience);
  return work_ > std::max(lastGain_, starvedAt_.value_or(0)) + patience;
}

Status Portfolio::step() {
  if (findings_.impossible() && findings_.consistent()) return explain();
  if (findings_.settled()) return Status::done;
  if (work_ >= nextSharing_) {
    shareOut();
    nextSharing_ = work_ + std::max(kMillisecond, work_ / kSharingsPerDoubling);
  }
  Member* next = nullptr;
  for (Member& member : members_) {
    if (member.state == State::waiting && (work_ >= member.delay || starvedAt_)) wake(member);
    if (member.state == State::active && (next == nullptr || member.served < next->served)) next = &member;
  }
  if (next == nullptr || hasGivenUp()) return Status::full;
  const int gap = findings_.upperBound() - findings_.lowerBound();
  run(*next);
  if (findings_.upperBound() - findings_.lowerBound() < gap) lastGain_ = work_;
  return Status::running;
}

}  // namespace heist
