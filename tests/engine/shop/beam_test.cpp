#include "oracle/cases.hpp"
#include "shop/solvers/beam/corridor_beam.hpp"

namespace heist::testing {
namespace {

// Prefers the lead near its goal, and counts the positions that the search goes on from.
class CountingRanking final : public Ranking {
 public:
  CountingRanking(const Model& model, int& parents) : model_(&model), parents_(&parents) {}

  std::optional<Focus> focusOn(PositionView /*parent*/, std::uint64_t& /*work*/) override {
    ++*parents_;
    return Focus{};
  }
  Rank rankAfter(Move /*move*/, PositionView child, int /*spare*/, std::uint64_t& /*work*/) override {
    return {model_->travel(child)};
  }

 private:
  const Model* model_;
  int* parents_;
};

std::optional<Route> routeOfBeam(const Model& model, const BeamSearch::Settings& settings, int& parents) {
  MemoryBudget budget;
  BeamSearch beam(model, budget, std::make_unique<CountingRanking>(model, parents), settings);
  for (std::uint64_t work = 0; beam.step(work) == Status::running;) {
  }
  return beam.route();
}

TEST(BeamSearch, FindsAShortestRouteIfItIsWideEnoughAndSomeRouteWithoutAWidth) {
  forEachCase([](const Model& model, std::optional<int> cost) {
    if (cost.value_or(0) == 0) return;
    int parents = 0;
    for (const int width : {kNever, 0}) {
      const auto route =
          routeOfBeam(model, {.count = model.count(), .width = width, .keepsOrder = *cost % 2 == 0}, parents);
      ASSERT_TRUE(route && model.replay(*route));
      EXPECT_TRUE(width == 0 || sizeOf(*route) == cost);
    }
    EXPECT_FALSE(routeOfBeam(model, {.count = model.count(), .width = kNever, .costLimit = *cost}, parents));
  });
}

TEST(BeamSearch, GoesOnFromNoMorePositionsThanItsWidth) {
  const Shop shop = shopOf({"BBCCDE", "FFGGDE", "....HH", "XX.YY.", "AAANN."});
  int parents = 0;
  EXPECT_FALSE(routeOfBeam(Model(shop), {.width = 10, .costLimit = 27}, parents));
  EXPECT_GT(parents, 100);
  EXPECT_LE(parents, 10 * 27);
}

TEST(CorridorBeam, FindsOnlyLegalRoutesAndNearlyAlwaysTheShortest) {
  EXPECT_GT(shareOfShortestRoutes<CorridorBeam>(5'000'000), 0.9);
}

TEST(CorridorBeam, BringsManyPiecesHomeInAnOpenRoom) {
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
  CorridorBeam finder(model, budget, findings);
  runAlone(finder, 30'000'000);
  EXPECT_TRUE(findings.best() && model.replay(*findings.best()));
}

}  // namespace
}  // namespace heist::testing
