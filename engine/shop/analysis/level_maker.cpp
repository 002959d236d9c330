#include "shop/analysis/level_maker.hpp"

#include <algorithm>
#include <utility>

namespace heist {
namespace {

// The most work for listing a level's graph, which tells the level apart from others. The first is enough for
// most Klotskis with a piece or two removed. The second is for shops in which few graphs can be listed at
// all.
constexpr std::uint64_t kListingWorkIfSmall = 4'000'000;
constexpr std::uint64_t kListingWorkIfLarge = 400'000;
constexpr std::size_t kMostKnownLayouts = 128;
// Positions of one cost in one graph differ in their idle pieces, so a graph is worth more than one try.
constexpr int kPicksPerGraph = 3;

// An idle piece counts as one flaw. A level that would bar all others with the same pieces from the pack is
// worse, and one that clashes with the pack is worst.
constexpr int kFlawsOfBarring = kMostPieces;
constexpr int kFlawsOfClash = 2 * kMostPieces;

std::uint32_t shortHashOf(const Layout& layout) { return static_cast<std::uint32_t>(hashOf(layout) >> 32); }

// Where moves can be taken back, all positions of a graph reach each other, so this one hash identifies it.
std::uint32_t leastHashOf(const PositionGraph& graph) {
  std::uint64_t least = graph.hashOf(0);
  for (PositionId id = 1; id < graph.positions(); ++id) least = std::min(least, graph.hashOf(id));
  return static_cast<std::uint32_t>(least);
}

std::vector<std::uint32_t> reachOf(const PositionGraph& graph, const Model& model) {
  if (model.guarantees().reversible) return {leastHashOf(graph)};
  std::vector<std::uint32_t> reach;
  Layout layout;
  for (PositionId id = 0; id < graph.positions(); ++id) {
    graph.copyLayout(id, layout);
    reach.push_back(shortHashOf(layout));
  }
  return reach;
}

}  // namespace

LevelMaker::LevelMaker(const PieceCatalog& catalog, MemoryBudget& budget, Request request)
    : catalog_(&catalog),
      budget_(&budget),
      request_(std::move(request)),
      taken_(catalog.model()),
      random_(scramble(request_.seed + 1)),
      search_(catalog, budget, request_.seed, request_.cost),
      pruner_(catalog, budget),
      graph_(catalog.model(), budget, catalog.mostPieces()) {
  if (!request_.start.empty()) search_.startFrom(request_.start);
}

Status LevelMaker::step() {
  if (phase_ == Phase::pruning) return prune();
  if (phase_ == Phase::listing) return list();
  if (picksLeft_ > 0 && flaws_ > 0) return pick();
  // It stops only between layouts. Otherwise a shop with only large graphs would never finish scoring one.
  const bool isSpent = search_.isBetweenLayouts() && work() >= lastGain_ + request_.work;
  return flaws_ == 0 || isSpent ? Status::done : search();
}

Status LevelMaker::search() {
  const Status status = search_.step();
  if (status != Status::done) return status;
  if (const auto depth = search_.scorer().depth()) considerLayout(*depth);
  return Status::running;
}

void LevelMaker::considerLayout(int depth) {
  if (std::min(depth, request_.cost) > nearestDepth_) {
    nearestDepth_ = depth;
    lastGain_ = work();
  }
  if (3 * depth < request_.cost) return;
  const PositionGraph* graph = search_.graph();
  KnownLayout known{.hash = std::nullopt, .depth = depth, .layout = {}};
  if (graph != nullptr) known.hash = leastHashOf(*graph);
  search_.scorer().pickAtCost(depth, random_, known.layout);
  const bool isTaken = known.hash && taken_.hasGraph(*known.hash);
  remember(std::move(known));
  if (depth < request_.cost) return;
  if (isTaken) {
    // The pack has this graph already, so the thin graphs are running out.
    search_.listWiderGraphs();
    search_.steerAwayFrom(taken_);
  } else {
    picksLeft_ = graph != nullptr ? kPicksPerGraph : 1;
  }
}

// Of the layouts that were solved, only the deepest with each set of pieces is kept.
void LevelMaker::remember(KnownLayout known) {
  const auto twin = std::ranges::find_if(known_, [&](const KnownLayout& other) {
    return other.hash == known.hash &&
           std::ranges::equal(other.layout, known.layout, {}, &PlacedPiece::sample, &PlacedPiece::sample);
  });
  if (twin == known_.end() && known_.size() < kMostKnownLayouts)
    known_.push_back(std::move(known));
  else if (twin != known_.end() && twin->depth < known.depth)
    *twin = std::move(known);
}

Status LevelMaker::pick() {
  --picksLeft_;
  Layout layout;
  search_.scorer().pickAtCost(request_.cost, random_, layout);
  // Once there is a level, a layout whose graph was not listed is pruned only if it is sure to fit the pack.
  const bool mayBeBetter = flaws_ == kNever || search_.graph() != nullptr || taken_.surelyAdmit(layout);
  if (mayBeBetter && catalog_->isComplete(layout) && sizeOf(layout) >= catalog_->wantedPieces()) {
    pruner_.restart(layout, request_.cost);
    phase_ = Phase::pruning;
  }
  return Status::running;
}

// If listing has reached a third of the cost, there are likely to be levels whose graphs can be listed.
bool LevelMaker::areGraphsSmall() const { return 3 * search_.deepestListed() >= request_.cost; }

// If an exact number of pieces is wanted, idle pieces are counted as flaws but not removed.
const SolvedLayout& LevelMaker::candidate() const {
  return catalog_->wantedPieces() ? pruner_.unpruned() : pruner_.pruned();
}

Status LevelMaker::prune() {
  if (pruner_.step() == Status::running) return Status::running;
  phase_ = Phase::searching;
  const int idle = sizeOf(candidate().layout) - sizeOf(pruner_.pruned().layout);
  if (!pruner_.succeeded() || idle >= flaws_) return Status::running;
  graph_.restart(candidate().layout);
  listUntil_ = graph_.work() + (areGraphsSmall() ? kListingWorkIfSmall : kListingWorkIfLarge);
  phase_ = Phase::listing;
  return Status::running;
}

Status LevelMaker::list() {
  const Status status = graph_.list();
  if (status == Status::full) return status;
  // If the search listed a larger graph to find this level, the level's own graph may grow as large.
  const PositionId least = search_.graph() != nullptr ? search_.graph()->positions() : 0;
  const bool isSpent = graph_.work() > listUntil_ && graph_.positions() > least;
  if (status == Status::done || isSpent || graph_.positions() > mostPositions(*catalog_, *budget_)) {
    keepIfBetter(status == Status::done);
    phase_ = Phase::searching;
  }
  return Status::running;
}

void LevelMaker::keepIfBetter(bool isListed) {
  Level level{.solved = candidate(), .reach = {}};
  if (isListed) level.reach = reachOf(graph_, catalog_->model());
  if (isSource(level.solved.layout, catalog_->model())) level.sourceHash = shortHashOf(level.solved.layout);
  int flaws = sizeOf(level.solved.layout) - sizeOf(pruner_.pruned().layout);
  if (taken_.clashWith(level.solved.layout, isListed ? std::optional(level.reach[0]) : std::nullopt)) {
    flaws += kFlawsOfClash;
  }
  // A level whose graph is not listed bars all others with the same pieces. That counts as a flaw where it
  // can be avoided: if graphs are small, or on ice, where the level could be a source.
  if (!isListed && !level.sourceHash && (areGraphsSmall() || hasSources(catalog_->model().shop())))
    flaws += kFlawsOfBarring;
  if (flaws >= kFlawsOfBarring && flaws_ == kNever) {
    // The search has to come near the cost again, among layouts that fit the pack.
    search_.steerAwayFrom(taken_);
    nearestDepth_ = -1;
  }
  if (flaws >= flaws_) return;
  flaws_ = flaws;
  level_ = std::move(level);
}

}  // namespace heist
