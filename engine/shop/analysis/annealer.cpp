#include "shop/analysis/annealer.hpp"

#include <algorithm>
#include <bit>
#include <cstdlib>

namespace heist {
namespace {

// These were chosen on Rush Hour, Klotski, crowded 5x6 shops and door levels of 9 pieces.
// A climb ends after this many changes without a new best score.
constexpr int kPatience = 800;
// A loss of this share of the score is accepted half the time.
constexpr int kTemperaturePerMille = 28;
constexpr std::uint64_t kWorkPerProposal = 60;
// `raiseEffort` stops at this effort, which is enough for the deep graphs of Klotski.
constexpr int kMostLeastEffort = 2;

}  // namespace

void Annealer::startFrom(const Layout& layout, int effort) {
  score_.reset();
  scorer_->restart(layout, effort, {});
  isScoring_ = true;
}

void Annealer::raiseEffort() { leastEffort_ = std::min(leastEffort_ + 1, kMostLeastEffort); }

Status Annealer::step() {
  if (!isScoring_) isScoring_ = propose();
  if (!isScoring_) return Status::running;
  const Status status = scorer_->step();
  if (status != Status::done) return status;
  isScoring_ = false;
  if (const auto depth = scorer_->depth()) judge(*depth);
  return status;
}

bool Annealer::propose() {
  proposingWork_ += kWorkPerProposal;
  if (score_ && ++triesSinceBest_ > kPatience) score_.reset();
  if (score_) {
    const Layout& parent = parents_[random_.below(kParents)];
    proposal_ = parent;
    if (!sampler_.change(proposal_) || hashOf(proposal_) == hashOf(parent)) return false;
  } else {
    ++climbs_;
    if (!sampler_.create(proposal_)) return false;
  }
  if (taken_ != nullptr && !taken_->surelyAdmit(proposal_)) return false;
  leastScore_ = score_ ? drawLeastScore() : -kNever;
  // One climb in four has twice the effort, one in sixteen four times, and so on.
  const int effort = std::max(leastEffort_, std::countr_zero(climbs_ | 1U << 31) / 2);
  scorer_->restart(proposal_, effort, {leastScore_, 2 * target_ - leastScore_});
  return true;
}

// The chance of accepting a loss halves each time that the loss grows by the temperature. It is computed in
// whole numbers, so that every platform has the same run.
int Annealer::drawLeastScore() {
  const int halvings = std::countr_zero(static_cast<unsigned>(random_.below(1 << 16)) | 1U << 16);
  const std::int64_t sixteenths = halvings * 16 + random_.below(16);
  return *score_ - static_cast<int>(std::abs(*score_) * sixteenths * kTemperaturePerMille / 16'000);
}

void Annealer::judge(int depth) {
  deepest_ = std::max(deepest_, depth);
  const int score = target_ - std::abs(target_ - depth);
  if (score_ && score < leastScore_) return;
  if (!score_ || score > bestScore_) {
    bestScore_ = score;
    triesSinceBest_ = 0;
  }
  score_ = score;
  for (Layout& parent : parents_) scorer_->pickParent(random_, parent);
}

}  // namespace heist
