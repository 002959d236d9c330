#include "shop/solvers/novelty/novelty_search.hpp"

#include <algorithm>

namespace heist {
namespace {

constexpr int kFirstWidth = 64;
// Where the provers are this far past the pieces' travel with so few positions to a layer, a wide beam holds
// much of each layer and is through sooner than the lots. A narrow one loses its way, and saves no time.
// Measured on Climb puzzles.
constexpr int kDeep = 100;
constexpr std::uint64_t kThinLayer = 100'000;
constexpr int kWidthForThinLayers = 6000;
// The last push may take other lots ten times as long or a tenth, so a run that is stuck there starts afresh
// after this many positions, times the runs so far.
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

void NoveltySearch::launch() {
  if (!findings_.best()) {
    width_ = wantsWideBeam() ? kWidthForThinLayers : 0;
    hasTriedWideBeam_ = hasTriedWideBeam_ || width_ > 0;
  } else if (widens_) {
    width_ = std::clamp(width_ * 2, kFirstWidth, kNever);
  }
  run_.emplace(model_, budget_,
               NoveltyRun::Settings{.width = width_, .costLimit = findings_.upperBound(), .seed = ++runs_});
  work_ += kWorkPerLaunch;
}

Status NoveltySearch::search() {
  if (!run_) launch();
  const std::uint64_t positions = run_->positions();
  const Status status = run_->step(work_);
  findings_.countPositions(run_->positions() - positions);
  // Most of the memory is left to the provers.
  const bool cramped = status == Status::full || run_->bytes() > budget_.limit() / 3;
  const bool isStuck = run_->positions() > kPatienceAtGoal * runs_ && run_->isStuckAtGoal();
  const bool outrun = width_ == 0 && (findings_.best() || isStuck || wantsWideBeam());
  if (status == Status::running && !cramped && !outrun) return status;

  if (const auto& route = run_->route())
    descent_.emplace(model_, budget_, recount(model_, *route, run_->count(), model_.count()));
  const bool exhausted = status == Status::done && width_ == 0 && !descent_;
  run_.reset();
  if (!cramped) return exhausted ? Status::done : Status::running;
  // A run without a beam that had some room may have better luck with other lots.
  if (width_ == 0) return positions > kWorthRetrying ? Status::running : Status::full;
  widens_ = false;
  width_ /= 2;
  return width_ > 0 ? Status::running : Status::full;
}

Status NoveltySearch::step() {
  for (const std::uint64_t until = work_ + kWorkPerStep; work_ < until && !findings_.settled();) {
    if (descent_) {
      const bool more = descent_->step(work_);
      findings_.offer(descent_->route());
      if (!more) descent_.reset();
    } else if (const Status status = search(); status != Status::running) {
      return status;
    }
  }
  return findings_.settled() ? Status::done : Status::running;
}

}  // namespace heist
