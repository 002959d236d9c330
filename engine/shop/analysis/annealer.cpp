#include "shop/analysis/annealer.hpp"

#include <algorithm>
#include <bit>

namespace heist {
namespace {

// These were chosen on Rush Hour, Klotski and crowded 5x6 shops.
// A graph may have this many positions, and this many more for the square of its layers.
constexpr std::uint64_t kPositionsAtOnce = 100;
constexpr std::uint64_t kPositionsPerSquare = 10;
// A climb ends after this many changes that bring no new summit.
constexpr int kPatience = 800;
// A loss of this share of the depth is accepted half the time.
constexpr int kTemperaturePerMille = 28;

constexpr unsigned kMostBreadth = 20;
constexpr std::uint64_t kWorkPerProposal = 60;
constexpr std::uint64_t kMostPositions = 1 << 20;
// With its edges, and lists that earlier graphs have left partly empty.
constexpr std::uint64_t kBytesPerPosition = 96;

}  // namespace

PositionId mostPositions(const PieceCatalog& catalog, const MemoryBudget& budget) {
  const std::uint64_t bytes = kBytesPerPosition + sizeof(Spot) * catalog.mostPieces();
  return static_cast<PositionId>(std::min(kMostPositions, budget.limit() / 2 / bytes));
}

Annealer::Annealer(const PieceCatalog& catalog, MemoryBudget& budget, std::uint64_t seed)
    : catalog_(&catalog),
      budget_(&budget),
      random_(seed),
      sampler_(catalog, random_),
      graph_(catalog.model(), budget, catalog.mostPieces()) {}

void Annealer::startFrom(const Layout& layout) {
  proposal_ = layout;
  depth_.reset();
  begin(kMostBreadth);
}

Status Annealer::step() {
  if (!memo_.makeRoom(*budget_)) return Status::full;
  if (phase_ == Phase::proposing) {
    propose();
    return Status::running;
  }
  if (phase_ == Phase::listing) return list();
  const Status status = graph_.step();
  if (status == Status::done) {
    judge();
    phase_ = Phase::proposing;
  }
  return status;
}

void Annealer::propose() {
  ownWork_ += kWorkPerProposal;
  if (depth_ && ++triesSinceSummit_ > kPatience) depth_.reset();
  if (!depth_) ++climbs_;
  if (depth_) proposal_ = bases_[random_.below(kBases)];
  if (!(depth_ ? sampler_.change(proposal_) : sampler_.furnish(proposal_))) return;
  // One climb in four allows twice the width, one in sixteen four times, and so on.
  begin(std::max<unsigned>(leastBreadth_, 1 + std::countr_zero(climbs_ | 1U << 31) / 2));
}

void Annealer::begin(unsigned breadth) {
  breadth_ = breadth;
  graph_.restart(proposal_);
  phase_ = Phase::listing;
}

bool Annealer::isTooWide() const {
  const std::uint64_t layers = graph_.fromStart().size();
  return graph_.positions() >> (breadth_ - 1) > kPositionsAtOnce + kPositionsPerSquare * layers * layers;
}

Status Annealer::list() {
  const PositionId before = graph_.positions();
  const Status status = graph_.list();
  if (status == Status::full) return status;
  positions_ += graph_.positions() - before;
  const bool tooLarge = graph_.positions() > mostPositions(*catalog_, *budget_);
  if (memo_.recalls(graph_, before, breadth_)) {
    phase_ = Phase::proposing;
  } else if (status == Status::done || tooLarge || isTooWide()) {
    memo_.note(graph_, status == Status::done || tooLarge ? LayoutMemo::kWhole : breadth_);
    phase_ = status == Status::done && graph_.cost() ? Phase::measuring : Phase::proposing;
  }
  return Status::running;
}

void Annealer::judge() {
  // The chance that a loss is accepted halves with each temperature's worth of it. Whole numbers give the
  // same run on every platform.
  const int luck =
      std::countr_zero(static_cast<unsigned>(random_.below(1 << 16)) | 1U << 16) * 16 + random_.below(16);
  if (depth_ && (*depth_ - depth()) * 1000 * 16 > *depth_ * kTemperaturePerMille * luck) return;
  if (!depth_ || depth() > summit_) {
    summit_ = depth();
    triesSinceSummit_ = 0;
  }
  depth_ = depth();

  // A change to a goal leaves the layout solvable, and one to the hardest position tends to leave it hard.
  const auto& measured = graph_.byDistance();
  const int solvable = sizeOf(measured);
  for (int base = 0; base < kBases; ++base) {
    const std::array choices{random_.below(solvable),
                             random_.below(static_cast<int>(graph_.fromGoal().front())),
                             solvable - 1 - random_.below(std::min(solvable, 4))};
    graph_.copyLayout(measured[choices[base % choices.size()]], bases_[base]);
  }
}

}  // namespace heist
