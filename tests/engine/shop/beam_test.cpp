#include "oracle/cases.hpp"
#include "shop/solvers/beam/beam_restarts.hpp"

namespace heist::testing {
namespace {

Route shortened(const Model& model, const Route& route) {
  MemoryBudget budget;
  NeighbourhoodSearch search(model, budget, route);
  while (search.step()) EXPECT_TRUE(model.replay(search.route()));
  return search.route();
}

TEST(BeamRestarts, FindsOnlyLegalRoutesAndNearlyAlwaysTheShortest) {
  int solvable = 0;
  int shortest = 0;
  forEachCase([&](const Model& model, std::optional<int> cost) {
    if (model.travel(model.start()) == kNever) return;
    MemoryBudget budget;
    Findings findings;
    findings.lowerBound = cost.value_or(0);
    BeamRestarts finder(model, budget, findings);
    runAlone(finder, cost ? 5'000'000 : 200'000);
    expectSound(model, findings, cost);
    solvable += cost ? 1 : 0;
    shortest += findings.settled() ? 1 : 0;
  });
  EXPECT_GT(shortest, solvable * 9 / 10);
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
  EXPECT_TRUE(findings.best && model.replay(*findings.best));
}

TEST(NeighbourhoodSearch, KeepsARandomWalkLegalAndCutsMostOfIt) {
  Random random(5);
  std::size_t before = 0;
  std::size_t after = 0;
  forEachCase([&](const Model& model, std::optional<int> cost) {
    MoveLister lister(model, Count::pushes);
    Position position = model.start();
    Route walk;
    while (cost && !model.solved(position) && walk.size() < 200) {
      const auto& moves = lister.movesFrom(position);
      walk.push_back(moves[random.below(sizeOf(moves))]);
      position[walk.back().piece] = walk.back().to;
    }
    if (!model.solved(position)) return;
    const Route route = shortened(model, walk);
    EXPECT_TRUE(model.replay(route));
    before += walk.size();
    after += route.size();
  });
  EXPECT_LT(after * 4, before);
}

}  // namespace
}  // namespace heist::testing
