#include "oracle/cases.hpp"
#include "shop/solvers/breadth_first/breadth_first_search.hpp"
#include "shop/solvers/partial_order/partial_order_planner.hpp"

namespace heist::testing {
namespace {

// It raises its bound one at a time, so a bound of its own that was too high would show as a route that is
// too long.
bool settles(const Model& model, std::optional<int> cost) {
  if (!PartialOrderPlanner::suits(model)) return false;
  MemoryBudget budget;
  Findings findings;
  PartialOrderPlanner search(model, budget, findings);
  runAlone(search, cost ? 5'000'000 : 200'000);
  (findings.settled() ? expectExact : expectSound)(model, findings, cost);
  return findings.settled();
}

TEST(PartialOrderPlanner, AgreesWithTheNaiveSolver) {
  int settled = 0;
  forEachCase([&](const Model& model, std::optional<int> cost) { settled += settles(model, cost) ? 1 : 0; });
  EXPECT_GT(settled, 150);
}

TEST(PartialOrderPlanner, AgreesWithTheLayeredSearchInLargerShops) {
  Random random(11);
  int settled = 0;
  for (int round = 0; round < sizeOf(smallCases()) / 2 && !HasFailure(); ++round) {
    const Recipe recipe = round % 4 == 0 ? Recipe{12, 4, 7} : Recipe{6, 6, 9};
    const Shop shop = randomShop(random, round % 3 == 0 ? Count::slides : Count::pushes, recipe);
    SCOPED_TRACE(describe(shop));
    const Model model(shop);
    MemoryBudget budget;
    Findings exact;
    runAlone(*makeBreadthFirstSearch(model, budget, exact), 2'000'000);
    if (exact.best) settled += settles(model, exact.upperBound()) ? 1 : 0;
  }
  EXPECT_GT(settled, 80);
}

TEST(PartialOrderPlanner, LetsTheSofaBackOffAndReturn) {
  const Shop shop = shopOf({"#.#",  //
                            "#B#",  //
                            "#A.",  //
                            "#.#"});
  EXPECT_TRUE(settles(Model(shop), 6));
}

TEST(CostPartition, NeverExceedTheExactCost) {
  int aboveTravel = 0;
  forEachCase([&](const Model& model, std::optional<int> cost) {
    if (!cost || !PartialOrderPlanner::suits(model)) return;
    std::vector<Projection> projections = Projection::forEachPiece(model);
    const Spot start = model.start()[model.lead()];
    const int bound =
        CostPartition(model, projections).rest(model.kind(model.lead()).pushesToGoal[start], start);
    EXPECT_LE(bound, *cost);
    aboveTravel += bound > model.travel(model.start()) ? 1 : 0;
  });
  EXPECT_GT(aboveTravel, 15);
}

}  // namespace
}  // namespace heist::testing
