#include "shop/analysis/layout_search.hpp"

namespace heist {
namespace {

using Style = LayoutSampler::Style;

// The annealer that is behind gets `kTrialWork`, a few milliseconds, and after that one part in
// `kPartsIfBehind`. Listing can start slowly and still win, as in rooms of 8 by 8, so it gets more once it
// has scored a layout.
constexpr std::uint64_t kTrialWork = 100'000;
constexpr std::uint64_t kPartsIfBehind = 32;
constexpr std::uint64_t kPartsIfListingMayWin = 3;
// A layout to start from is listed first, for long enough to finish a deep graph of Klotski.
constexpr std::uint64_t kListingHeadStart = 1'500'000;
// The effort for solving the starting layout, which allows about a second.
constexpr int kSolvingEffortAtStart = 9;

}  // namespace

// A graph has positions of every cost up to its depth, so listing needs no target.
LayoutSearch::LayoutSearch(const PieceCatalog& catalog, MemoryBudget& budget, std::uint64_t seed, int target)
    : listing_(catalog, budget),
      solving_(catalog, budget),
      byListing_(catalog, listing_, Style::forListing, seed, kNever),
      bySolving_(catalog, solving_, Style::forSolving, scramble(seed), target) {}

void LayoutSearch::startFrom(const Layout& layout) {
  byListing_.startFrom(layout, Scorer::kMostEffort);
  bySolving_.startFrom(layout, kSolvingEffortAtStart);
}

Annealer& LayoutSearch::nextInTurn() {
  if (byListing_.isScoringStart() && byListing_.work() < kListingHeadStart) return byListing_;
  const auto weighedWork = [&](const Annealer& annealer, std::uint64_t parts) {
    const bool isBehind =
        annealer.deepest() < deepest() && !annealer.isScoringStart() && annealer.work() > kTrialWork;
    return isBehind ? kTrialWork + (annealer.work() - kTrialWork) * parts : annealer.work();
  };
  const std::uint64_t listingParts = byListing_.deepest() >= 0 ? kPartsIfListingMayWin : kPartsIfBehind;
  return weighedWork(byListing_, listingParts) <= weighedWork(bySolving_, isSteered_ ? 1 : kPartsIfBehind)
             ? byListing_
             : bySolving_;
}

Status LayoutSearch::step() {
  current_ = &nextInTurn();
  return current_->step();
}

}  // namespace heist
