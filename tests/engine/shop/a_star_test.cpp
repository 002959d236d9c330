#include "shop/solvers/a_star/a_star.hpp"
#include "oracle/cases.hpp"

namespace heist::testing {
namespace {

TEST(GroupMatching, NeverExceedsTheExactCost) {
  int aboveTravel = 0;
  forEachCase([&](const Model& model, std::optional<int> cost) {
    if (!cost || !GroupMatching::suits(model)) return;
    const int bound = GroupMatching(model).travel(model.start());
    EXPECT_LE(bound, *cost);
    EXPECT_GE(bound, model.travel(model.start()));
    aboveTravel += bound > model.travel(model.start()) ? 1 : 0;
  });
  EXPECT_GT(aboveTravel, 3);
}

TEST(AStar, AgreesWithTheNaiveSolver) {
  EXPECT_EQ(expectProofs(makeIfGuaranteed<AStar>), sizeOf(smallCases()));
}

}  // namespace
}  // namespace heist::testing
