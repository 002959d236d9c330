#include "oracle/cases.hpp"
#include "shop/solvers/eager_exits/eager_exit_search.hpp"

namespace heist::testing {
namespace {

TEST(EagerExitSearch, AgreesWithTheNaiveSolver) {
  EXPECT_GT(expectProofs(makeIfGuaranteed<EagerExitSearch>), 100);
}

TEST(HillClimbing, FindsARouteExactlyWhenThereIsOne) {
  int routes = 0;
  forEachCase(HillClimbing::kNeeds, [&](const Model& model, std::optional<int> cost) {
    if (!HillClimbing::suits(model)) return;
    MemoryBudget budget;
    Findings findings;
    HillClimbing climbing(model, budget, findings);
    runAlone(climbing);
    expectSound(model, findings, cost);
    EXPECT_EQ(findings.best().has_value(), cost.has_value());
    EXPECT_EQ(findings.impossible().has_value(), !cost);
    routes += cost ? 1 : 0;
  });
  EXPECT_GT(routes, 50);
}

}  // namespace
}  // namespace heist::testing
