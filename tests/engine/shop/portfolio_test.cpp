#include "shop/portfolio/portfolio.hpp"

#include "oracle/cases.hpp"

namespace heist::testing {
namespace {

Status finish(Portfolio& solver) {
  Status status = Status::running;
  while (status == Status::running) status = solver.step();
  return status;
}

TEST(Portfolio, AgreesWithTheNaiveSolver) {
  forEachCase([](const Model& model, std::optional<int> cost) {
    Portfolio solver(model.shop());
    EXPECT_EQ(finish(solver), Status::done);
    expectExact(model, solver.findings(), cost);
  });
}

// The searches for tiles know of neither, so they must leave these to the others.
TEST(Portfolio, AgreesWithTheNaiveSolverOnTilesWithPartitionsOrIce) {
  Random random(8);
  int solvable = 0;
  for (int round = 0; round < 120 && !HasFailure(); ++round) {
    Shop shop = randomTiles(random, 2, 3);
    if (round % 2 == 0) shop.pieces.pop_back();
    if (round % 3 != 0) shop.partitions.add({0, random.below(3)}, kDown);
    shop.ice = round % 3 != 1;
    shop.count = Count::slides;
    SCOPED_TRACE(describe(shop));
    Portfolio solver(shop);
    EXPECT_EQ(finish(solver), Status::done);
    expectExact(solver.model(), solver.findings(), naiveCost(shop));
    solvable += solver.findings().best() ? 1 : 0;
  }
  EXPECT_GT(solvable, 20);
}

TEST(Portfolio, NeedsNoMoveWhenTheSofaStartsAtTheExit) {
  const Shop shop = shopOf({"AA", ".."});
  Portfolio solver(shop);
  EXPECT_EQ(finish(solver), Status::done);
  expectExact(solver.model(), solver.findings(), 0);
}

TEST(Portfolio, NamesTheStrategiesThatGaveTheRouteAndTheBound) {
  const Shop shop = shopOf({"BBCCDE", "FFGGDE", "....HH", "XX.YY.", "AAANN."});
  Portfolio solver(shop);
  finish(solver);
  EXPECT_STREQ(solver.routeBy(), "breadth-first search");
  EXPECT_STREQ(solver.boundBy(), "breadth-first search");
}

TEST(Portfolio, StaysWithinAnyMemoryLimitAndGoesOnWhenItIsRaised) {
  const Shop shop = shopOf({"I...FF",  //
                            "IBBBFF",  //
                            "EGGCCH",  //
                            "EGG.CH",  //
                            "DD.AAA"});
  Portfolio solver(shop);
  for (const std::uint64_t limit : {0, 3000, 40'000, 200'000}) {
    solver.setMemoryLimit(limit);
    EXPECT_EQ(finish(solver), Status::full);
    EXPECT_LE(solver.peakBytes(), limit);
    expectSound(solver.model(), solver.findings(), 321);
  }
  solver.setMemoryLimit(1 << 24);
  EXPECT_EQ(finish(solver), Status::done);
  expectExact(solver.model(), solver.findings(), 321);
}

}  // namespace
}  // namespace heist::testing
