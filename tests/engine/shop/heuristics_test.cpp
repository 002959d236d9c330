#include "oracle/cases.hpp"
#include "shop/analysis/state_space.hpp"
#include "shop/heuristics/general_bound.hpp"
#include "shop/heuristics/pattern_bound.hpp"

namespace heist::testing {
namespace {

constexpr PositionId kPositionsPerShop = 20;
constexpr PositionId kMostPositions = 20'000;

// At positions from all over the shop's graph: no bound exceeds the exact cost, and a child's is the same
// whichever way it is asked for. Returns how many bounds were above the goal pieces' travel.
int expectLowerBounds(const Model& model, Heuristic& heuristic) {
  MemoryBudget budget;
  StateSpace space(model, budget);
  while (space.step() == Status::running) {
    if (space.graph().positions() > kMostPositions) return 0;
  }
  while (heuristic.build() == Status::running) {
  }
  const PositionGraph& graph = space.graph();
  MoveGenerator generator(model, model.count());
  int aboveTravel = 0;
  for (PositionId id = 0; id < graph.positions(); id += graph.positions() / kPositionsPerShop + 1) {
    if (graph.distance(id) == kNever) continue;
    EXPECT_LE(heuristic.of(graph[id], kNever), graph.distance(id));
    aboveTravel += heuristic.of(graph[id], kNever) > model.travel(graph[id]) ? 1 : 0;
    for (const Move move : generator.movesFrom(graph[id])) {
      Position child(graph[id].begin(), graph[id].end());
      child[move.piece] = move.to;
      const int whole = heuristic.of(child, kNever);
      heuristic.focusOn(graph[id]);
      EXPECT_EQ(heuristic.after(move, kNever), whole);
    }
  }
  return aboveTravel;
}

TEST(GeneralBound, NeverExceedsTheExactCostOfAnyPosition) {
  int aboveTravel = 0;
  forEachCase([&](const Model& model, std::optional<int>) {
    MemoryBudget budget;
    GeneralBound bound(model, budget);
    aboveTravel += expectLowerBounds(model, bound);
  });
  EXPECT_GT(aboveTravel, 500);
}

TEST(PatternBound, NeverExceedsTheExactCostOfAnyPosition) {
  int aboveTravel = 0;
  forEachCase(PatternBound::kNeeds, [&](const Model& model, std::optional<int>) {
    MemoryBudget budget;
    PatternBound bound(model, budget, 200);
    aboveTravel += expectLowerBounds(model, bound);
  });
  EXPECT_GT(aboveTravel, 100);
}

}  // namespace
}  // namespace heist::testing
