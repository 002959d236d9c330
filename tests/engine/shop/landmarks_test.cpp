#include "oracle/cases.hpp"
#include "shop/solvers/hierarchical_ida_star/hierarchical_ida_star.hpp"
#include "shop/solvers/partial_order/partial_order_planner.hpp"

namespace heist::testing {
namespace {

struct Bounds {
  int rings = 0;
  int removals = 0;
};

Bounds boundsOf(const Model& model) {
  MemoryBudget budget;
  const auto bound = LandmarkBound::make(model, budget);
  bound->build();
  Bounds bounds{bound->of(model.start(), kNever), 0};
  while (!bound->mayBeWithin(model.start(), bounds.removals, {})) ++bounds.removals;
  return bounds;
}

TEST(LandmarkBound, NeverExceedsTheExactCost) {
  int aboveTravel = 0;
  forEachCase(LandmarkBound::kNeeds, [&](const Model& model, std::optional<int> cost) {
    if (!cost || model.goalPieces().empty()) return;
    const auto [rings, removals] = boundsOf(model);
    EXPECT_LE(rings, removals);
    EXPECT_LE(removals, *cost);
    aboveTravel += rings > model.travel(model.start()) ? 1 : 0;
  });
  EXPECT_GT(aboveTravel, 50);
}

TEST(LandmarkBound, CountsEachRowOfFurniture) {
  const Shop shop = shopOf({"BBB.",  //
                            ".CCC",  //
                            ".AA."},
                           {.count = Count::moves});
  EXPECT_EQ(boundsOf(Model(shop)).rings, 3);
}

TEST(LandmarkBound, CountsEveryPieceThatAWideSofaMustRemoveInWordsOfEachSize) {
  for (const int side : {8, 20, kMostSide}) {
    Picture picture(side, std::string(side, '.'));
    for (int column = 0; column < side; ++column) picture[side / 2][column] = static_cast<char>('B' + column);
    picture[side - 1].replace(2, 3, "AAA");
    const Shop shop = shopOf(picture, {.count = Count::moves});
    const auto [rings, removals] = boundsOf(Model(shop));
    EXPECT_EQ(rings, 2);
    EXPECT_EQ(removals, 4);
  }
}

TEST(HierarchicalIdaStar, AgreesWithTheNaiveSolver) {
  int settled = 0;
  forEachCase([&](const Model& model, std::optional<int> cost) {
    MemoryBudget budget;
    Findings findings;
    const auto search = makeIfGuaranteed<HierarchicalIdaStar>(model, budget, findings);
    if (!search) return;
    // It cannot prove that there is no route.
    runAlone(*search, cost ? 50'000'000 : 1);
    (findings.settled() ? expectExact : expectSound)(model, findings, cost);
    settled += findings.settled() ? 1 : 0;
  });
  EXPECT_GT(settled, sizeOf(smallCases()) / 4);
}

TEST(HierarchicalIdaStar, AgreesWithThePartialOrderPlannerInRooms) {
  Random random(13);
  int detours = 0;
  for (int round = 0; round < sizeOf(smallCases()) / 10 && !HasFailure(); ++round) {
    const Shop shop =
        randomShop(random, Count::slides, round % 3 == 0 ? Recipe{14, 14, 40} : Recipe{8, 8, 14});
    SCOPED_TRACE(describe(shop));
    const Model model(shop);
    if (!PartialOrderPlanner::suits(model)) continue;
    MemoryBudget budget;
    Findings planned;
    PartialOrderPlanner planner(model, budget, planned);
    runAlone(planner, 3'000'000);
    if (!planned.settled()) continue;
    Findings findings;
    HierarchicalIdaStar search(model, budget, findings);
    runAlone(search, 10'000'000);
    (findings.settled() ? expectExact : expectSound)(model, findings, planned.upperBound());
    detours += findings.settled() && findings.upperBound() > model.travel(model.start()) + 1 ? 1 : 0;
  }
  EXPECT_GT(detours, 8);
}

// In each of these, a position first fails with some pieces frozen, and is later needed with one of them
// free.
TEST(HierarchicalIdaStar, SearchesAFailedPositionAgainIfFewerPiecesAreFrozen) {
  const std::vector<Picture> rooms{{"..CCCE", "..BB.E", "DDBB.E", "DD....", "#..AAA", "...A.."},
                                   {".BBB...", "...BD.#", "....D#.", "EE..D..", "E...AAA", ".CCCAAA"},
                                   {"..FB..", "CCFBDD", "CC.BB.", "AAAEEE", ".A...."}};
  for (const Picture& room : rooms) {
    const Shop shop = shopOf(room, {.count = Count::slides});
    const Model model(shop);
    MemoryBudget budget;
    Findings planned;
    PartialOrderPlanner planner(model, budget, planned);
    runAlone(planner);
    Findings findings;
    HierarchicalIdaStar search(model, budget, findings);
    runAlone(search);
    expectExact(model, findings, planned.upperBound());
  }
}

}  // namespace
}  // namespace heist::testing
