#include "shop/analysis/level_maker.hpp"

#include <algorithm>
#include <numeric>
#include <utility>

namespace heist {
namespace {

// Pruning makes a shop roomier. This is enough for the graphs of most Klotskis with a piece or two taken
// away.
constexpr PositionId kMostPrunedPositions = 1 << 18;
constexpr std::size_t kMostFinds = 64;

// The same in any layout that has come down to these pieces.
std::uint32_t hashOfLayout(const Layout& layout) {
  std::uint64_t hash = 0;
  for (const Placement piece : layout) hash ^= hashOf(piece.sample, piece.spot);
  return static_cast<std::uint32_t>(hash >> 32);
}

// Where moves can be taken back, a level that reaches another has the same positions, so one can stand for
// all.
std::uint32_t leastHashOf(const PositionGraph& graph) {
  std::uint64_t least = graph.hashOf(0);
  for (PositionId id = 1; id < graph.positions(); ++id) least = std::min(least, graph.hashOf(id));
  return static_cast<std::uint32_t>(least);
}

}  // namespace

LevelMaker::LevelMaker(const PieceCatalog& catalog, MemoryBudget& budget, Request request)
    : catalog_(&catalog),
      budget_(&budget),
      request_(std::move(request)),
      random_(scramble(request_.seed)),
      annealer_(catalog, budget, request_.seed),
      pruner_(catalog, budget) {
  if (!request_.start.empty()) annealer_.startFrom(request_.start);
}

Status LevelMaker::step() {
  if (level_) return Status::done;
  // A graph that has been begun is finished, or a shop with only large ones would get nowhere.
  if (!pruning_ && annealer_.isBetweenLayouts() && work() >= request_.work) return Status::done;
  const Status status = pruning_ ? pruner_.step() : annealer_.step();
  if (status != Status::done) return status;
  if (!std::exchange(pruning_, false)) {
    considerGraph();
  } else if (pruner_.succeeded() && (pruner_.listedAll() || work() >= request_.work / 2)) {
    // A level that can be listed is preferred, as it can be explored, and is easier to tell from others.
    keepLevel();
  }
  return Status::running;
}

bool LevelMaker::isTaken(std::uint32_t hash) const { return std::ranges::count(request_.taken, hash) > 0; }

void LevelMaker::considerGraph() {
  const int depth = annealer_.depth();
  if (3 * depth < request_.cost) return;
  const std::uint32_t hash = leastHashOf(annealer_.graph());
  if (finds_.size() < kMostFinds) {
    finds_.push_back({hash, depth, {}});
    annealer_.graph().copyLayout(0, finds_.back().layout);
  }
  // Meeting a graph that is taken is a sign that the thin ones are running out.
  if (depth >= request_.cost) isTaken(hash) ? annealer_.widen() : pickPosition();
}

void LevelMaker::pickPosition() {
  const PositionGraph& graph = annealer_.graph();
  const std::vector<std::uint32_t>& layers = graph.fromGoal();
  const std::uint32_t nearer = std::reduce(layers.begin(), layers.begin() + request_.cost);
  graph.copyLayout(graph.byDistance()[nearer + random_.below(static_cast<int>(layers[request_.cost]))],
                   picked_);
  if (!catalog_->suffices(picked_)) return;
  const PositionId most = std::max(kMostPrunedPositions, 2 * graph.positions());
  pruner_.restart(picked_, request_.cost, std::min(most, mostPositions(*catalog_, *budget_)));
  pruning_ = true;
}

void LevelMaker::keepLevel() {
  const PositionGraph& graph = pruner_.graph();
  if (pruner_.listedAll() && isTaken(leastHashOf(graph))) return;
  level_ = {.layout = pruner_.level(), .reach = {}};
  if (!pruner_.listedAll()) return;
  if (guaranteesOf(catalog_->model().shop()).reversible) {
    level_->reach = {leastHashOf(graph)};
    return;
  }
  for (PositionId id = 0; id < graph.positions(); ++id) {
    graph.copyLayout(id, picked_);
    level_->reach.push_back(hashOfLayout(picked_));
  }
}

}  // namespace heist
