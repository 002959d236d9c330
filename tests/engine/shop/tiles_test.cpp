#include <map>

#include "oracle/cases.hpp"
#include "shop/solvers/ida_star/ida_star.hpp"
#include "shop/solvers/row_by_row/row_by_row.hpp"
#include "shop/solvers/tile_beam/tile_beam_restarts.hpp"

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

TEST(TilePuzzle, IsExactOnlyWithOneBlankAndAPlaceOfItsOwnForEveryTile) {
  const auto isTiles = [](const Picture& picture, const Picture& goal, const std::string& alike = "") {
    const Shop shop = shopOf(picture, {.goal = goal, .alike = {alike}});
    const auto puzzle = asTilePuzzle(Model(shop));
    return puzzle && puzzle->exact;
  };
  EXPECT_TRUE(isTiles({"12", "3."}, {"21", "3."}));
  EXPECT_FALSE(isTiles({"12", "3."}, {"21", ".."}));
  EXPECT_FALSE(isTiles({"12", ".."}, {"21", ".."}));
  EXPECT_FALSE(isTiles({"12", "3."}, {"21", "3."}, "12"));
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

// The distance from its goal of every position of a small board, by a search on strings that shares nothing
// with the engine. The blank is a dot.
std::map<std::string, int> distancesTo(const std::string& goal, int columns) {
  std::map<std::string, int> distances{{goal, 0}};
  std::vector<std::string> queue{goal};
  for (std::size_t index = 0; index < queue.size(); ++index) {
    const auto blank = static_cast<int>(queue[index].find('.'));
    for (const int cell : {blank - columns, blank + columns, blank - 1, blank + 1}) {
      const bool beside = cell / columns == blank / columns || cell % columns == blank % columns;
      if (cell < 0 || cell >= sizeOf(goal) || !beside) continue;
      std::string next = queue[index];
      std::swap(next[blank], next[cell]);
      if (distances.emplace(next, distances[queue[index]] + 1).second) queue.push_back(next);
    }
  }
  return distances;
}

TEST(IdaStar, AgreesWithAnOracleOfItsOwnWhereTablesHaveSeveralGroups) {
  for (const auto& [goal, columns] : {std::pair<std::string, int>{"ABCDEFG.", 4}, {"AB.CDEFG", 2}}) {
    const auto pictureOf = [width = columns](const std::string& cells) {
      Picture picture;
      for (int first = 0; first < sizeOf(cells); first += width)
        picture.push_back(cells.substr(first, width));
      return picture;
    };
    int index = 0;
    for (const auto& [start, cost] : distancesTo(goal, columns)) {
      if (++index % 1009 != 0) continue;
      const Shop shop = shopOf(pictureOf(start), {.goal = pictureOf(goal)});
      const Model model(shop);
      const TilePuzzle puzzle = asTilePuzzle(model).value_or(TilePuzzle{});
      expectExact(model, searchTiles(model, puzzle, index % 2 == 0 ? 0 : IdaStar::kWorkBeforeTables), cost);
    }
    EXPECT_EQ(index, 20'160);
  }
}

// With spare blanks, tiles that have no goal, or a group, a rectangle can be solved whatever its parity.
Shop loosenedTiles(Random& random, int rows, int columns, int way) {
  Shop shop = randomTiles(random, rows, columns);
  if (way == 0) shop.pieces.resize(shop.pieces.size() - 1 - random.below(2));
  for (Piece& piece : std::span(shop.pieces).first(2)) {
    if (way == 1) piece.goal.reset();
    if (way == 2) piece.group = 0;
  }
  shop.count = static_cast<Count>(random.below(3));
  return shop;
}

TEST(TileBeamRestarts, ShortensTheFirstRouteOfAnyLoosenedPuzzleNearlyToTheShortest) {
  Random random(17);
  int first = 0;
  int shortened = 0;
  int shortest = 0;
  for (int round = 0; round < 60; ++round) {
    const bool isSmall = round < 45;
    const Shop shop = loosenedTiles(random, isSmall ? 2 : 5, isSmall ? 3 : 4, round % 3);
    SCOPED_TRACE(describe(shop));
    const Model model(shop);
    const auto puzzle = asTilePuzzle(model);
    if (!puzzle) FAIL();
    if (model.solved(model.start())) continue;
    MemoryBudget budget;
    Findings findings;
    RowByRow rowByRow(model, budget, findings, *puzzle);
    runAlone(rowByRow);
    ASSERT_TRUE(findings.best() && model.replay(*findings.best()));
    const int before = findings.upperBound();
    TileBeamRestarts beams(model, budget, findings, *puzzle);
    runAlone(beams, isSmall ? 1'000'000 : 10'000'000);
    EXPECT_TRUE(findings.best() && model.replay(*findings.best()));
    first += isSmall ? 0 : before;
    shortened += isSmall ? 0 : findings.upperBound();
    shortest += isSmall && findings.upperBound() == naiveCost(shop) ? 1 : 0;
  }
  EXPECT_LT(shortened, first * 2 / 3);
  EXPECT_GT(shortest, 25);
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
    EXPECT_EQ(findings.best() && model.replay(*findings.best()), puzzle.hasRightParity()) << describe(shop);
  }
}

}  // namespace
}  // namespace heist::testing
