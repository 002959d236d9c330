#include "oracle/cases.hpp"
#include "shop/model/move_generator.hpp"
#include "shop/solvers/large_neighbourhood/neighbourhood_search.hpp"

namespace heist::testing {
namespace {

TEST(Descent, KeepsARandomWalkLegalAndCutsMostOfIt) {
  Random random(5);
  std::size_t before = 0;
  std::size_t after = 0;
  forEachCase(Descent::kNeeds, [&](const Model& model, std::optional<int> cost) {
    const auto walk = cost ? randomRoute(model, random) : std::nullopt;
    if (!walk) return;
    MemoryBudget budget;
    Descent descent(model, budget, *walk);
    std::uint64_t work = 0;
    while (descent.step(work)) EXPECT_TRUE(model.replay(descent.route()));
    before += walk->size();
    after += descent.route().size();
  });
  EXPECT_LT(after * 4, before);
}

TEST(LargeNeighbourhoodSearch, FindsOnlyLegalRoutesAndMostlyTheShortest) {
  EXPECT_GT(shareOfShortestRoutes<LargeNeighbourhoodSearch>(1'000'000), 0.8);
}

}  // namespace
}  // namespace heist::testing
