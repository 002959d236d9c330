#include "shop/portfolio/polish.hpp"

#include "oracle/cases.hpp"
#include "shop/solvers/a_star/a_star.hpp"

namespace heist::testing {
namespace {

struct Reading {
  int pushes = 0;
  int changes = 0;
};

Reading readingOf(const Model& model, const Route& route) {
  Reading reading;
  PieceId last = PieceId::none;
  const auto steps = model.replay(route);
  EXPECT_TRUE(steps);
  for (const Step& step : steps.value_or(std::vector<Step>{})) {
    reading.pushes += sizeOf(step.path);
    reading.changes += std::exchange(last, step.piece) != step.piece ? 1 : 0;
  }
  return reading;
}

TEST(Polish, KeepsAnyRouteLegalAndItsCostAndNeverReadsWorse) {
  Random random(4);
  int shorterDrags = 0;
  int fewerChanges = 0;
  forEachCase([&](const Model& model, std::optional<int> cost) {
    if (!cost) return;
    MemoryBudget budget;
    Findings findings;
    AStar search(model, budget, findings);
    runAlone(search);
    for (const auto& route : {findings.best(), randomRoute(model, random)}) {
      if (!route) continue;
      const Route polished = polish(model, *route);
      EXPECT_EQ(polished.size(), route->size());
      const Reading before = readingOf(model, *route);
      const Reading after = readingOf(model, polished);
      EXPECT_LE(after.pushes, before.pushes);
      EXPECT_LE(after.changes, before.changes);
      shorterDrags += after.pushes < before.pushes ? 1 : 0;
      fewerChanges += after.changes < before.changes ? 1 : 0;
    }
  });
  EXPECT_GT(shorterDrags, 8);
  EXPECT_GT(fewerChanges, 10);
}

TEST(Polish, DragsAPieceJustOutOfTheWay) {
  const Shop shop = shopOf({"B.......", "A#######"}, {.count = Count::moves});
  const Model model(shop);
  EXPECT_EQ(readingOf(model, polish(model, {{1, 7}, {0, 0}})).pushes, 2);
}

TEST(Polish, FinishesWithOnePieceBeforeItTakesTheNext) {
  const Shop shop = shopOf({"A..", "B.."}, {.goal = {"..A", "..B"}});
  const Model model(shop);
  EXPECT_EQ(readingOf(model, polish(model, {{0, 1}, {1, 4}, {0, 2}, {1, 5}})).changes, 2);
}

}  // namespace
}  // namespace heist::testing
