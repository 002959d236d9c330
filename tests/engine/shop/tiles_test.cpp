#include "oracle/cases.hpp"
#include "shop/solvers/ida_star/ida_star.hpp"
#include "shop/solvers/row_by_row/row_by_row.hpp"

namespace heist::testing {
namespace {

template <class Check>
void forEachSmallPuzzle(const Check& check) {
  Random random(15);
  for (int round = 0; round < 12; ++round) {
    for (const auto& [rows, columns, walls] :
         {std::array{2, 2, 0}, {2, 3, 0}, {3, 2, 0}, {2, 4, 1}, {3, 3, 2}}) {
      Shop shop = randomTiles(random, rows, columns, walls);
      shop.count = static_cast<Count>(round % 3);
      SCOPED_TRACE(describe(shop));
      const Model model(shop);
      const auto puzzle = asTilePuzzle(model);
      if (!puzzle) FAIL();
      check(model, *puzzle, naiveCost(shop));
    }
  }
}

TEST(TilePuzzle, HasTheRightParityWheneverThereIsARouteAndInARectangleOnlyThen) {
  forEachSmallPuzzle([](const Model&, const TilePuzzle& puzzle, std::optional<int> cost) {
    if (cost || RowByRow::suits(puzzle)) {
      EXPECT_EQ(puzzle.hasRightParity(), cost.has_value());
    }
  });
}

TEST(TilePuzzle, NeedsOneBlankAndAGoalForEveryTile) {
  const auto isTiles = [](const Picture& picture, const Picture& goal) {
    const Shop shop = shopOf(picture, {.goal = goal});
    return asTilePuzzle(Model(shop)).has_value();
  };
  EXPECT_TRUE(isTiles({"12", "3."}, {"21", "3."}));
  EXPECT_FALSE(isTiles({"12", "3."}, {"21", ".."}));
  EXPECT_FALSE(isTiles({"12", ".."}, {"21", ".."}));
  EXPECT_FALSE(isTiles({"11", "2."}, {"11", ".2"}));
}

TEST(TileBound, NeverExceedsTheExactCost) {
  forEachSmallPuzzle([](const Model&, const TilePuzzle& puzzle, std::optional<int> cost) {
    if (!cost) return;
    EXPECT_LE(TileBound(puzzle, {}).value(), *cost);
  });
}

TEST(TileBound, AddsTwoForEachTileThatMustStepAside) {
  const Shop shop = shopOf({"321", "45."}, {.goal = {"123", "45."}});
  const TilePuzzle puzzle = asTilePuzzle(Model(shop)).value_or(TilePuzzle{});
  EXPECT_EQ(TileBound(puzzle, {}).value(), 4 + 2 * 2);
}

Findings searchTiles(const Model& model, const TilePuzzle& puzzle, std::uint64_t workBeforeTables) {
  MemoryBudget budget;
  Findings findings;
  IdaStar search(model, budget, findings, puzzle, workBeforeTables);
  runAlone(search);
  return findings;
}

TEST(IdaStar, AgreesWithTheNaiveSolverWithAndWithoutTables) {
  forEachSmallPuzzle([](const Model& model, const TilePuzzle& puzzle, std::optional<int> cost) {
    if (!cost) return;
    expectExact(model, searchTiles(model, puzzle, 0), cost);
    expectExact(model, searchTiles(model, puzzle, IdaStar::kWorkBeforeTables), cost);
  });
}

TEST(IdaStar, FindsTheSameCostWithTablesOfEitherWidth) {
  for (const Picture& goal : {Picture{"ABCD", "EFGH", "IJK."}, Picture{"ABCDEF", "GHIJKL", "MNOPQ."}}) {
    Shop shop = shopOf(goal, {.goal = goal});
    Random random(3);
    Board board(shop);
    while (board.cost() < 120)
      board.push(pieceId(random.below(sizeOf(shop.pieces))), kDirections[random.below(4)]);
    for (int piece = 0; piece < sizeOf(shop.pieces); ++piece)
      shop.pieces[piece].start = board.places()[piece];
    const Model model(shop);
    const TilePuzzle puzzle = asTilePuzzle(model).value_or(TilePuzzle{});
    expectExact(model, searchTiles(model, puzzle, 0),
                searchTiles(model, puzzle, ~std::uint64_t{0}).upperBound());
  }
}

TEST(RowByRow, SolvesRectanglesOfEveryProportion) {
  Random random(16);
  for (int round = 0; round < 80; ++round) {
    const Shop shop =
        round < 4 ? randomTiles(random, 11, 11) : randomTiles(random, 2 + round % 5, 2 + round % 7);
    const Model model(shop);
    const TilePuzzle puzzle = asTilePuzzle(model).value_or(TilePuzzle{});
    MemoryBudget budget;
    Findings findings;
    RowByRow rowByRow(model, budget, findings, puzzle);
    runAlone(rowByRow);
    EXPECT_EQ(findings.best && model.replay(*findings.best), puzzle.hasRightParity()) << describe(shop);
  }
}

}  // namespace
}  // namespace heist::testing
