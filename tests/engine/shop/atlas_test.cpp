#include "shop/analysis/atlas.hpp"

#include <numeric>

#include "oracle/cases.hpp"

namespace heist::testing {
namespace {

void finish(Atlas& atlas) {
  while (atlas.step() == Status::running) {
  }
}

TEST(Atlas, MeasuresTheStartAndTheHardestPositionAsTheNaiveSolverDoes) {
  forEachCase([](const Model& model, std::optional<int> cost) {
    MemoryBudget budget;
    Atlas atlas(model, budget);
    finish(atlas);
    EXPECT_EQ(atlas.distanceOf(model.start()), cost.value_or(kNever));
    EXPECT_EQ(std::reduce(atlas.fromStart().begin(), atlas.fromStart().end()), atlas.positions());
    const auto hardest = atlas.hardest();
    ASSERT_EQ(hardest.has_value(), cost.has_value());
    if (!hardest || atlas.positions() > 2000) return;
    Shop moved = model.shop();
    const std::vector<Place> places = model.shopPlaces(*hardest);
    for (int piece = 0; piece < model.pieces(); ++piece) moved.pieces[piece].start = places[piece];
    EXPECT_EQ(naiveCost(moved), sizeOf(atlas.fromGoal()) - 1);
  });
}

TEST(Atlas, TellsAPieceThatNeverMovesFromItsTwin) {
  const Shop shop = shopOf({"B#..",  //
                            "#.C.",  //
                            "..A."});
  const Model model(shop);
  MemoryBudget budget;
  Atlas atlas(model, budget);
  finish(atlas);
  ASSERT_EQ(atlas.immovable().size(), 1U);
  EXPECT_EQ(model.idOf(atlas.immovable()[0]), pieceId(1));
}

TEST(Atlas, CountsOnlyAsDeepAsAsked) {
  const Shop shop = shopOf({"...", "...", "A.."});
  const Model model(shop);
  MemoryBudget budget;
  Atlas atlas(model, budget, 2);
  finish(atlas);
  EXPECT_EQ(atlas.fromStart(), (std::vector<std::uint32_t>{1, 2, 3}));
}

}  // namespace
}  // namespace heist::testing
