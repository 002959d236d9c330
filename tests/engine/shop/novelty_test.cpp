#include "oracle/cases.hpp"
#include "shop/solvers/novelty/novelty_search.hpp"

namespace heist::testing {
namespace {

TEST(NoveltySearch, FindsOnlyLegalRoutesAndNearlyAlwaysTheShortest) {
  EXPECT_GT(shareOfShortestRoutes<NoveltySearch>(5'000'000), 0.95);
}

TEST(NoveltySearch, FindsARouteInKlotskiWithoutListingIt) {
  const Shop shop = shopOf({"BAAC", "BAAC", "DEEF", "DGHF", "I..J"},
                           {.count = Count::moves, .goal = {"....", "....", "....", ".AA.", ".AA."}});
  const Model model(shop);
  MemoryBudget budget;
  Findings findings;
  NoveltySearch search(model, budget, findings);
  while (!findings.best() && search.step() == Status::running) {
  }
  EXPECT_TRUE(findings.best() && model.replay(*findings.best()));
  EXPECT_LT(findings.positions(), 25'955U / 2);
}

}  // namespace
}  // namespace heist::testing
