#include "oracle/cases.hpp"
#include "shop/solvers/beam/beam_restarts.hpp"

namespace heist::testing {
namespace {

TEST(BeamRestarts, FindsOnlyLegalRoutesAndNearlyAlwaysTheShortest) {
  EXPECT_GT(shareOfShortestRoutes<BeamRestarts>(5'000'000), 0.9);
}

TEST(BeamRestarts, BringsManyPiecesHomeInAnOpenRoom) {
  const Shop shop = shopOf({"AB......CD",  //
                            "AB..EE..CD",  //
                            "....FF....",  //
                            "GG......HH",  //
                            "I...JK...L"},
                           {.goal = {"DC......BA",  //
                                     "DC..FF..BA",  //
                                     "....EE....",  //
                                     "HH......GG",  //
                                     "L...KJ...I"}});
  const Model model(shop);
  MemoryBudget budget;
  Findings findings;
  BeamRestarts finder(model, budget, findings);
  runAlone(finder, 30'000'000);
  EXPECT_TRUE(findings.best() && model.replay(*findings.best()));
}

}  // namespace
}  // namespace heist::testing
