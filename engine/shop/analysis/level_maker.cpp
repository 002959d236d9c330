#include "shop/analysis/level_maker.hpp"

#include <algorithm>
#include <numeric>
#include <utility>

namespace heist {
namespace {

// Pruning makes a shop roomier. This is enough for the graphs of most Klotskis with a piece or two taken
// away.
constexpr PositionId kMostPrunedPositions = 1 << 18;

std::uint32_t hashOf(const Layout& layout) {
  std::uint64_t hash = 0;
  for (const Placement piece : layout) hash += scramble((piece.sample + 1ULL) << 16 | piece.spot);
  return static_cast<std::uint32_t>(hash);
}

}  // namespace

LevelMaker::LevelMaker(const Showroom& showroom, MemoryBudget& budget, int cost, std::uint64_t seed,
                       std::uint64_t work)
    : showroom_(&showroom),
      budget_(&budget),
      cost_(cost),
      mostWork_(work),
      random_(scramble(seed)),
      annealer_(showroom, budget, seed),
      pruner_(showroom, budget) {}

Status LevelMaker::step() {
  if (level_) return Status::done;
  // A graph that has been begun is finished, or a shop with only large ones would get nowhere.
  if (!pruning_ && annealer_.isBetweenLayouts() && work() >= mostWork_) return Status::done;
  const Status status = pruning_ ? pruner_.step() : annealer_.step();
  if (status != Status::done) return status;
  if (!std::exchange(pruning_, false)) {
    if (annealer_.depth() >= cost_) pickPosition();
  } else if (pruner_.succeeded() && (pruner_.listedAll() || work() >= mostWork_ / 2)) {
    // A level that can be listed is preferred, as it can be explored, and is easier to tell from others.
    keepLevel();
  }
  return Status::running;
}

void LevelMaker::pickPosition() {
  const PositionGraph& graph = annealer_.graph();
  const std::vector<std::uint32_t>& layers = graph.fromGoal();
  const std::uint32_t nearer = std::reduce(layers.begin(), layers.begin() + cost_);
  graph.copyLayout(graph.byDistance()[nearer + random_.below(static_cast<int>(layers[cost_]))], picked_);
  if (!showroom_->suffices(picked_)) return;
  const PositionId most = std::max(kMostPrunedPositions, 2 * graph.positions());
  pruner_.restart(picked_, cost_, std::min(most, mostPositions(*showroom_, *budget_)));
  pruning_ = true;
}

void LevelMaker::keepLevel() {
  level_ = {.layout = pruner_.level(), .reach = {}};
  if (!pruner_.listedAll()) return;
  std::vector<std::uint32_t>& reach = level_->reach;
  for (PositionId id = 0; id < pruner_.graph().positions(); ++id) {
    pruner_.graph().copyLayout(id, picked_);
    reach.push_back(hashOf(picked_));
  }
  // Where moves can be taken back, a level that reaches another has the same positions, so one stands for
  // all.
  if (!showroom_->model().shop().hasDoors()) reach = {std::ranges::min(reach)};
}

}  // namespace heist
