#include <stdexcept>

#include "oracle/cases.hpp"
#include "shop/heuristics/landmark_bound.hpp"
#include "shop/model/flood_fill.hpp"
#include "shop/model/floor_plan.hpp"
#include "shop/model/position_store.hpp"
#include "shop/model/route.hpp"
#include "shop/solvers/breadth_first/breadth_first_search.hpp"

namespace heist::testing {
namespace {

TEST(Guarantees, HoldWhereTheyAreGivenAndNotAlwaysOnIce) {
  int oneWay = 0;
  int neededBrakes = 0;
  forEachCase([&](const Model& model, std::optional<int> cost) {
    const Shop& shop = model.shop();
    const PieceId last = shop.ids().back();
    for (const Step& step : Board(shop).stepsOf(last)) {
      Board board(shop);
      for (const Direction direction : step.path) board.push(last, direction);
      if (board.placeOf(last) == kOutside || board.stepTo(last, shop[last].start)) continue;
      EXPECT_FALSE(model.guarantees().reversibleOnFloor);
      ++oneWay;
    }
    if (!cost || last == shop.sofa || shop.groupOf(last).size() > 1) return;
    Shop emptier = shop;
    emptier.pieces.pop_back();
    if (naiveCost(emptier).value_or(kNever) <= *cost) return;
    EXPECT_FALSE(model.guarantees().monotone);
    ++neededBrakes;
  });
  EXPECT_GT(oneWay, 20);
  EXPECT_GT(neededBrakes, 2);
}

TEST(Guarantees, AreNeededToConstructWhatRestsOnThem) {
  const Shop shop = shopOf({"B..", "A.."}, {.count = Count::slides, .ice = true});
  const Model model(shop);
  MemoryBudget budget;
  Findings findings;
  EXPECT_THROW(makeBreadthFirstSearch(model, budget, findings), std::logic_error);
  EXPECT_THROW(LandmarkBound::make(model, budget), std::logic_error);
  EXPECT_THROW(static_cast<void>(model.keeping({0})), std::logic_error);
  EXPECT_THROW(PositionStore(model, budget, Missing::allowed), std::logic_error);
  EXPECT_THROW(PieceFlood<std::uint64_t>(model, 0), std::logic_error);
  EXPECT_THROW(FloorPlan{model}, std::logic_error);
  EXPECT_THROW(traceRoute(model, {}), std::logic_error);
}

}  // namespace
}  // namespace heist::testing
