#include "shop/analysis/listing_scorer.hpp"

#include <algorithm>
#include <array>
#include <numeric>

namespace heist {
namespace {

// At the least effort, a graph may have this many positions, plus this many times the square of its layers.
// Both were chosen on Rush Hour, Klotski and crowded 5x6 shops.
constexpr std::uint64_t kPositionsAtOnce = 100;
constexpr std::uint64_t kPositionsPerSquare = 10;

constexpr std::uint64_t kMostPositions = 1 << 20;
// This includes a position's edges, and the space that earlier graphs have left unused in the lists.
constexpr std::uint64_t kBytesPerPosition = 96;

}  // namespace

PositionId mostPositions(const PieceCatalog& catalog, const MemoryBudget& budget) {
  const std::uint64_t bytes = kBytesPerPosition + sizeof(Spot) * catalog.mostPieces();
  return static_cast<PositionId>(std::min(kMostPositions, budget.limit() / 2 / bytes));
}

void ListingScorer::restart(const Layout& layout, int effort, DepthRange /*wanted*/) {
  effort_ = effort;
  isListed_ = false;
  graph_.restart(layout);
}

Status ListingScorer::step() {
  if (!memo_.makeRoom(*budget_)) return Status::full;
  return isListed_ ? graph_.step() : list();
}

bool ListingScorer::isTooWide() const {
  const std::uint64_t layers = graph_.fromStart().size();
  return graph_.positions() >> effort_ > kPositionsAtOnce + kPositionsPerSquare * layers * layers;
}

Status ListingScorer::list() {
  const PositionId before = graph_.positions();
  const Status status = graph_.list();
  if (status == Status::full) return status;
  positions_ += graph_.positions() - before;
  if (memo_.recalls(graph_, before, effort_)) return Status::done;
  const bool isFinal = status == Status::done || graph_.positions() > mostPositions(*catalog_, *budget_);
  if (!isFinal && !isTooWide()) return Status::running;
  memo_.note(graph_, isFinal ? LayoutMemo::kWhole : effort_);
  isListed_ = status == Status::done && graph_.cost();
  return isListed_ ? Status::running : Status::done;
}

std::optional<int> ListingScorer::depth() const {
  return isListed_ ? std::optional(sizeOf(graph_.fromGoal()) - 1) : std::nullopt;
}

void ListingScorer::pickAtCost(int cost, Random& random, Layout& layout) const {
  const std::vector<std::uint32_t>& layers = graph_.fromGoal();
  const std::uint32_t nearer = std::reduce(layers.begin(), layers.begin() + cost);
  graph_.copyLayout(graph_.byDistance()[nearer + random.below(static_cast<int>(layers[cost]))], layout);
}

// It picks a solvable position, a goal or one of the hardest. A change to a goal leaves the layout solvable,
// and a change to a hardest position tends to leave it hard.
void ListingScorer::pickParent(Random& random, Layout& layout) const {
  const int solvable = sizeOf(graph_.byDistance());
  const std::array ranks{random.below(solvable), random.below(static_cast<int>(graph_.fromGoal().front())),
                         solvable - 1 - random.below(std::min(solvable, 4))};
  graph_.copyLayout(graph_.byDistance()[ranks[random.below(sizeOf(ranks))]], layout);
}

}  // namespace heist
