#include "shop/solvers/novelty/novelty_search.hpp"

#include <algorithm>

#include "shop/solvers/novelty/novelty_ranking.hpp"

namespace heist {
namespace {

constexpr int kFirstWidth = 64;
// A puzzle is deep and thin if the lower bound is `kDeep` above the pieces' travel, with fewer than
// `kThinLayer` positions a layer. A wide beam then holds much of each layer, and finishes sooner than greedy
// search. A narrow beam loses its way, and saves no time. Measured on Climb puzzles.
constexpr int kDeep = 100;
constexpr std::uint64_t kThinLayer = 100'000;
constexpr int kWidthForThinLayers = 6000;
// With another seed, the last push may take ten times as long or a tenth as long. So a run that is stuck
// there restarts after this many positions, times the number of runs so far.
constexpr std::uint64_t kPatienceAtGoal = 750'000;
constexpr std::uint64_t kWorthRetrying = 100'000;
// Nanoseconds to set up the tables.
constexpr std::uint64_t kWorkPerLaunch = 100'000;

}  // namespace

bool NoveltySearch::wantsWideBeam() const {
  const int depth = findings_.lowerBound() - travel_;
  return !hasTriedWideBeam_ && !findings_.best() && depth >= kDeep &&
         findings_.positions() < depth * kThinLayer;
}

Status NoveltySearch::launch() {
  if (!findings_.best()) {
    width_ = wantsWideBeam() ? kWidthForThinLayers : 0;
    hasTriedWideBeam_ = hasTriedWideBeam_ || width_ > 0;
  } else if (widens_) {
    width_ = std::clamp(width_ * 2, kFirstWidth, kNever);
  }
  // Any route will do at first, and counting moves reaches one in the fewest steps.
  const Count count = width_ > 0 || !model_.guarantees().reversibleOnFloor ? model_.count() : Count::moves;
  ++runs_;
  beam_.emplace(model_, budget_, std::make_unique<NoveltyRanking>(model_, budget_, runs_),
                BeamSearch::Settings{.count = count,
                                     .width = width_,
                                     .costLimit = findings_.upperBound(),
                                     .keepsOrder = true,
                                     .seed = runs_});
  work_ += kWorkPerLaunch;
  return Status::running;
}

bool NoveltySearch::isOutdated() const {
  const bool isStuck = beam_->positions() > kPatienceAtGoal * runs_ && beam_->isStuckAtGoal();
  return width_ == 0 && (findings_.best() || isStuck || wantsWideBeam());
}

Status NoveltySearch::conclude(Ending ending) {
  if (ending != Ending::outOfMemory)
    return ending == Ending::noRoute && width_ == 0 ? Status::done : Status::running;
  // A greedy search that got some way before memory ran out may have better luck with another seed.
  if (width_ == 0) return beam_->positions() > kWorthRetrying ? Status::running : Status::full;
  widens_ = false;
  width_ /= 2;
  return width_ > 0 ? Status::running : Status::full;
}

}  // namespace heist
