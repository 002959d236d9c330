#include "oracle/cases.hpp"
#include "shop/solvers/breadth_first/iterative_deepening.hpp"

namespace heist::testing {
namespace {

int boundAtStart(const Model& model, std::uint32_t mostPlacings) {
  MemoryBudget budget;
  PatternBound bound(model, budget, mostPlacings);
  for (std::uint64_t work = 0; bound.build(work) == Status::running;) {
  }
  const std::vector<std::uint8_t> start(model.start().begin(), model.start().end());
  return bound.focusOn(start.data());
}

TEST(PatternBound, NeverExceedsTheExactCostAndMeetsItWithOnePattern) {
  int aboveTravel = 0;
  forEachCase([&](const Model& model, std::optional<int> cost) {
    if (!IterativeDeepening::suits(model)) return;
    const int exact = cost.value_or(PatternDatabase::kFarthest);
    if (model.pieces() <= 4 && !model.shop().hasDoors()) {
      EXPECT_EQ(boundAtStart(model, kNever), exact);
    }
    if (!cost) return;
    for (const std::uint32_t mostPlacings : {1, 200}) EXPECT_LE(boundAtStart(model, mostPlacings), exact);
    aboveTravel += boundAtStart(model, 1) > model.travel(model.start()) ? 1 : 0;
  });
  EXPECT_GT(aboveTravel, 15);
}

TEST(IterativeDeepening, AgreesWithTheNaiveSolver) {
  int proven = 0;
  forEachCase([&](const Model& model, std::optional<int> cost) {
    if (!IterativeDeepening::suits(model)) return;
    MemoryBudget budget;
    Findings findings;
    IterativeDeepening search(model, budget, findings);
    runAlone(search, cost ? kNever * 100 : 1'000'000);
    (cost ? expectExact : expectSound)(model, findings, cost);
    proven += cost ? 1 : 0;
  });
  EXPECT_GT(proven, 100);
}

}  // namespace
}  // namespace heist::testing
