#include "shop/solvers/symbolic_a_star/symbolic_a_star.hpp"

#include "oracle/cases.hpp"
#include "shop/analysis/state_space.hpp"
#include "shop/solvers/symbolic_a_star/subset_search.hpp"

namespace heist::testing {
namespace {

TEST(SymbolicAStar, AgreesWithTheNaiveSolver) {
  EXPECT_GT(expectProofs(makeIfGuaranteed<SymbolicAStar>), 80);
}

// From the hardest start of each board, so that the routes are long.
TEST(SymbolicAStar, AgreesWithTheWholeGraphOnBoardsOfEachSize) {
  Random random(21);
  int slides = 0;
  for (int round = 0; round < sizeOf(smallCases()) / 15 && !HasFailure(); ++round) {
    const auto [side, robots] =
        std::array<std::pair<int, int>, 4>{{{5, 4}, {7, 3}, {20, 2}, {kMostSide, 2}}}[round % 4];
    Shop shop = randomShop(
        random, Count::slides,
        {side, side, robots, false, round % 3 == 0 ? Twist::groups : Twist::none, true, true, true});
    MemoryBudget budget;
    int cost = -1;
    {
      const Model listed(shop);
      StateSpace space(listed, budget);
      while (space.step() == Status::running && space.graph().positions() < 50'000) {
      }
      const auto hardest = space.hardest();
      if (!hardest) continue;
      cost = space.graph().distance(*hardest);
      const std::vector<Place> places = listed.shopPlaces(space.graph()[*hardest]);
      for (int piece = 0; piece < sizeOf(places); ++piece) shop.pieces[piece].start = places[piece];
    }
    SCOPED_TRACE(describe(shop));
    const Model model(shop);
    Findings findings;
    SymbolicAStar search(model, budget, findings);
    runAlone(search);
    expectExact(model, findings, cost);
    slides += cost;
  }
  EXPECT_GT(slides, 300);
}

TEST(SubsetSearch, FindsOnlyLegalRoutesAndProvesNothing) {
  Random random(22);
  int routes = 0;
  for (int round = 0; round < 150 && !HasFailure(); ++round) {
    const Twist twist = round % 2 == 0 ? Twist::groups : Twist::none;
    const Shop shop = randomShop(random, Count::slides, {6, 6, 5, false, twist, true, true, true});
    SCOPED_TRACE(describe(shop));
    const Model model(shop);
    MemoryBudget budget;
    Findings findings;
    SubsetSearch search(model, budget, findings);
    runAlone(search, 3'000'000);
    EXPECT_TRUE(findings.lowerBound() == 0 && !findings.impossible());
    EXPECT_TRUE(!findings.best() || model.replay(*findings.best()));
    routes += findings.best() ? 1 : 0;
  }
  EXPECT_GT(routes, 50);
}

TEST(SymbolicAStar, StaysWithinItsMemory) {
  Picture floor(16, std::string(16, '.'));
  Picture goal = floor;
  floor[3].replace(2, 9, "A.B.C.D.E");
  goal[8][7] = 'A';
  const Shop shop = shopOf(floor, {.count = Count::slides, .goal = goal, .ice = true});
  const Model model(shop);
  for (const std::uint64_t limit : {0, 100'000, 400'000}) {
    MemoryBudget budget;
    budget.setLimit(limit);
    Findings findings;
    SymbolicAStar search(model, budget, findings);
    runAlone(search);
    EXPECT_FALSE(findings.settled());
    EXPECT_LE(budget.peak(), limit);
  }
}

}  // namespace
}  // namespace heist::testing
