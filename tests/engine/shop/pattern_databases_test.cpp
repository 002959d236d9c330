#include "oracle/cases.hpp"
#include "shop/solvers/beam/pattern_beam.hpp"
#include "shop/solvers/breadth_first/breadth_first_ida_star.hpp"

namespace heist::testing {
namespace {

int boundAtStart(const Model& model, std::uint32_t mostPlacements) {
  MemoryBudget budget;
  PatternBound bound(model, budget, mostPlacements);
  while (bound.build() == Status::running) {
  }
  return bound.of(model.start(), kNever);
}

TEST(PatternBound, NeverExceedsTheExactCostAndMeetsItWithOnePattern) {
  int aboveTravel = 0;
  forEachCase([&](const Model& model, std::optional<int> cost) {
    if (!BreadthFirstIdaStar::suits(model)) return;
    const int exact = cost.value_or(PatternDatabase::kFarthest);
    if (model.pieces() <= 4 && !model.shop().hasDoors()) {
      EXPECT_EQ(boundAtStart(model, kNever), exact);
    }
    if (!cost) return;
    for (const std::uint32_t mostPlacements : {1, 200}) EXPECT_LE(boundAtStart(model, mostPlacements), exact);
    aboveTravel += boundAtStart(model, 1) > model.travel(model.start()) ? 1 : 0;
  });
  EXPECT_GT(aboveTravel, 15);
}

TEST(PatternBound, IsTheSameHoweverOftenMemoryRanOutWhileItWasBuilt) {
  const Shop shop = shopOf({"BBCCDE", "FFGGDE", "....HH", "XX.YY.", "AAANN."});
  const Model model(shop);
  MemoryBudget budget;
  PatternBound bound(model, budget, 1000);
  int refusals = 0;
  budget.setLimit(0);
  for (Status status = Status::running; status != Status::done;) {
    status = bound.build();
    if (status == Status::full) budget.setLimit(std::uint64_t{1000} * ++refusals);
  }
  EXPECT_GT(refusals, 10);
  EXPECT_EQ(bound.of(model.start(), kNever), boundAtStart(model, 1000));
}

TEST(BreadthFirstIdaStar, AgreesWithTheNaiveSolver) {
  int proven = 0;
  forEachCase([&](const Model& model, std::optional<int> cost) {
    if (!BreadthFirstIdaStar::suits(model)) return;
    MemoryBudget budget;
    Findings findings;
    BreadthFirstIdaStar search(model, budget, findings);
    runAlone(search, cost ? kNever * 100 : 1'000'000);
    (cost ? expectExact : expectSound)(model, findings, cost);
    proven += cost ? 1 : 0;
  });
  EXPECT_GT(proven, 100);
}

TEST(PatternBeam, FindsOnlyLegalRoutesAndProvesNothing) {
  int solvable = 0;
  int shortest = 0;
  forEachCase([&](const Model& model, std::optional<int> cost) {
    if (!BreadthFirstIdaStar::suits(model) || model.solved(model.start())) return;
    MemoryBudget budget;
    Findings findings;
    PatternBeam beam(model, budget, findings);
    while (!findings.best() && beam.work() < 20'000'000 && beam.step() == Status::running) {
    }
    expectSound(model, findings, cost);
    EXPECT_EQ(findings.lowerBound(), 0);
    EXPECT_FALSE(findings.impossible());
    solvable += cost ? 1 : 0;
    shortest += findings.upperBound() == cost ? 1 : 0;
  });
  EXPECT_GT(shortest, solvable * 9 / 10);
}

}  // namespace
}  // namespace heist::testing
