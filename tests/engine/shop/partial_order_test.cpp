#include "oracle/cases.hpp"
#include "shop/solvers/a_star/a_star.hpp"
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

TEST(PartialOrderPlanner, AgreesWithBreadthFirstSearchInLargerShops) {
  Random random(11);
  int settled = 0;
  for (int round = 0; round < sizeOf(smallCases()) / 2 && !HasFailure(); ++round) {
    Recipe recipe = round % 4 == 0 ? Recipe{12, 4, 7} : Recipe{6, 6, 9};
    recipe.twist = std::array{Twist::none, Twist::groups, Twist::none, Twist::doors, Twist::none}[round % 5];
    recipe.partitions = round % 7 < 2;
    const Shop shop = randomShop(random, round % 3 == 0 ? Count::slides : Count::pushes, recipe);
    SCOPED_TRACE(describe(shop));
    const Model model(shop);
    MemoryBudget budget;
    Findings exact;
    runAlone(*makeBreadthFirstSearch(model, budget, exact), 2'000'000);
    if (exact.best()) settled += settles(model, exact.upperBound()) ? 1 : 0;
  }
  EXPECT_GT(settled, 80);
}

// A projection sees 8 by 8 spots, so here pieces can leave its window on every side.
TEST(PartialOrderPlanner, AgreesWithAStarInShopsLargerThanItsWindowBothWays) {
  Random random(12);
  int detours = 0;
  for (int round = 0; round < sizeOf(smallCases()) / 10 && !HasFailure(); ++round) {
    Recipe recipe{13, 13, 14};
    recipe.twist = round % 5 == 4 ? Twist::doors : Twist::none;
    recipe.partitions = round % 4 == 1;
    const Shop shop = randomShop(random, round % 3 == 0 ? Count::slides : Count::pushes, recipe);
    SCOPED_TRACE(describe(shop));
    const Model model(shop);
    MemoryBudget budget;
    Findings exact;
    AStar search(model, budget, exact);
    runAlone(search, 20'000'000);
    if (!exact.best() || !exact.settled()) continue;
    detours += settles(model, exact.upperBound()) && exact.upperBound() > model.travel(model.start()) ? 1 : 0;
  }
  EXPECT_GT(detours, 8);
}

TEST(PartialOrderPlanner, LetsAPieceDodgeBeyondItsWindow) {
  // B cannot get out of the way before the far end, where there is a niche.
  Picture picture(13, "#.##########");
  picture[1] = "#...........";
  picture[11] = "#B##########";
  picture[12] = "#A##########";
  const Shop shop = shopOf(picture);
  EXPECT_TRUE(settles(Model(shop), 12 + 11));
}

// A schedule has 64 events at most, so these use the top bits of every word.
TEST(PartialOrderPlanner, ProvesEveryCostUpToItsLimitAndNoFalseOneBeyond) {
  for (int cost = 56; cost <= kMostEvents + 2; ++cost) {
    Picture picture{std::string(kMostSide, '.'), std::string(kMostSide, '#'), std::string(kMostSide, '.'),
                    std::string(kMostSide, '#')};
    Picture goal = picture;
    picture[1].back() = picture[3][8] = '.';
    picture[2][10] = 'B';
    picture[0][kMostEvents + 3 - cost] = 'A';
    goal[2][0] = 'A';
    const Shop shop = shopOf(picture, {.goal = goal});
    ASSERT_EQ(naiveCost(shop), cost);
    EXPECT_EQ(settles(Model(shop), cost), cost <= kMostEvents);
  }
}

TEST(PartialOrderPlanner, LetsTheSofaBackOffAndReturn) {
  const Shop shop = shopOf({"#.#",  //
                            "#B#",  //
                            "#A.",  //
                            "#.#"});
  EXPECT_TRUE(settles(Model(shop), 6));
}

TEST(Lookahead, NeverExceedsTheExactCost) {
  int aboveTravel = 0;
  forEachCase([&](const Model& model, std::optional<int> cost) {
    if (!cost || model.count() != Count::slides || !PartialOrderPlanner::suits(model)) return;
    MemoryBudget budget;
    Lookahead lookahead(model, FloorPlan(model), budget);
    const Spot start = model.start()[model.lead()];
    const int own = model.kind(model.lead()).costToGoal[start];
    std::uint64_t work = 0;
    EXPECT_TRUE(lookahead.mayFinishWithin(start, 0, *cost - (model.travel(model.start()) - own), work));
    aboveTravel += lookahead.mayFinishWithin(start, 0, own, work) ? 0 : 1;
  });
  EXPECT_GT(aboveTravel, 15);
}

TEST(CostPartition, NeverExceedsTheExactCost) {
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
