#include <thread>
#include <unordered_map>

#include "oracle/cases.hpp"
#include "shop/solvers/ida_star/ida_star.hpp"
#include "shop/solvers/row_by_row/row_by_row.hpp"
#include "shop/solvers/tile_beam/tile_beam_restarts.hpp"
#include "support/table_cache.hpp"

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

// The distance from its goal of every position of a small board, by a search on strings that shares nothing
// with the engine.
std::unordered_map<std::string, int> distancesTo(const std::string& goal, int columns) {
  std::unordered_map<std::string, int> distances{{goal, 0}};
  std::vector<std::string> queue{goal};
  for (std::size_t index = 0; index < queue.size(); ++index) {
    const auto blank = static_cast<int>(queue[index].find('.'));
    for (const int cell : {blank - columns, blank + columns, blank - 1, blank + 1}) {
      const bool beside = cell / columns == blank / columns || cell % columns == blank % columns;
      if (cell < 0 || cell >= sizeOf(goal) || !beside || goal[cell] == '#') continue;
      std::string next = queue[index];
      std::swap(next[blank], next[cell]);
      if (distances.emplace(next, distances[queue[index]] + 1).second) queue.push_back(next);
    }
  }
  return distances;
}

Shop tileShop(const std::string& start, const std::string& goal, int columns) {
  const auto pictureOf = [&](const std::string& cells) {
    Picture picture;
    for (int first = 0; first < sizeOf(cells); first += columns)
      picture.push_back(cells.substr(first, columns));
    return picture;
  };
  return shopOf(pictureOf(start), {.goal = pictureOf(goal)});
}

TilePuzzle puzzleOf(const Shop& shop) { return asTilePuzzle(Model(shop)).value_or(TilePuzzle{}); }

SharedTileDatabases built(const TilePuzzle& puzzle, int groupSize) {
  const auto databases = std::make_shared<AdditiveDatabases>(puzzle, groupSize);
  while (databases->build() == Status::running) {
  }
  return databases;
}

Findings searchTiles(const Model& model, const TilePuzzle& puzzle, const SharedTileDatabases& databases) {
  MemoryBudget budget;
  Findings findings;
  IdaStar search(model, budget, findings, puzzle, std::make_shared<SharedTileDatabases>(databases));
  runAlone(search);
  return findings;
}

// Each push from the position changes both bounds to what they are when worked out afresh.
void expectPushesFollowed(const TilePuzzle& puzzle, const AdditiveDatabases& databases) {
  const LinearConflicts conflicts(puzzle);
  std::vector<int> goalOn = puzzle.goalsOnCells();
  const int blank = puzzle.start.back();
  for (const int cell : puzzle.neighbours[blank]) {
    TilePuzzle child = puzzle;
    std::swap(child.start[puzzle.grid(puzzle.start)[cell]], child.start.back());
    EXPECT_EQ(conflicts.of(puzzle.goalsOnCells()) + conflicts.changeBy(goalOn, cell, blank),
              conflicts.of(child.goalsOnCells()));
    AdditiveDatabases::Change change{};
    databases.push(databases.lookUp(puzzle), goalOn[cell], puzzle.directionOf(cell, blank), change);
    EXPECT_EQ(change.sums, databases.lookUp(child).sums);
  }
}

// Blanks on either diagonal, in the middle and at a side; walls that keep the symmetry, that break it, and
// that shut a tile in.
TEST(TileBounds, NeverExceedTheExactDistanceAndLeadIdaStarToIt) {
  for (const auto& [goal, columns] : {std::pair<std::string, int>{"ABCDEFG.", 4},
                                      {"AB.CDEFG", 2},
                                      {"ABCDEFGH.", 3},
                                      {"AB.CDEFGH", 3},
                                      {"ABCH.DGFE", 3},
                                      {"A.BCDEFG#", 3},
                                      {".ABCDEFG#", 3},
                                      {"#ABCDE.FG", 3},
                                      {"#ABC.DEFG", 3},
                                      {"ABC#GDE.F###", 4},
                                      {"ABC#GD.E##", 5}}) {
    const auto distances = distancesTo(goal, columns);
    TilePuzzle puzzle = puzzleOf(tileShop(goal, goal, columns));
    for (int groupSize = 2; groupSize <= std::min(6, puzzle.tiles()); ++groupSize) {
      const SharedTileDatabases databases = built(puzzle, groupSize);
      const std::size_t stride = distances.size() / 400 + 1;
      std::size_t index = groupSize;
      for (const auto& [start, distance] : distances) {
        if (++index % stride != 0) continue;
        SCOPED_TRACE(::testing::Message() << start << " to " << goal << " in groups of " << groupSize);
        for (int tile = 0; tile <= puzzle.tiles(); ++tile)
          puzzle.start[tile] = static_cast<int>(start.find(goal[puzzle.goal[tile]]));
        const int conflicts = LinearConflicts(puzzle).of(puzzle.goalsOnCells());
        const int bound = databases->lookUp(puzzle).sums.bound();
        ASSERT_LE(std::max(conflicts, bound), distance);
        ASSERT_EQ(std::min(conflicts, bound) == 0, distance == 0);
        ASSERT_TRUE(groupSize < puzzle.tiles() || bound == distance);
        expectPushesFollowed(puzzle, *databases);
        if (index / stride % 200 != 0) continue;
        const Shop shop = tileShop(start, goal, columns);
        const Model model(shop);
        expectExact(model, searchTiles(model, puzzleOf(shop), databases), distance);
        expectExact(model, searchTiles(model, puzzleOf(shop), nullptr), distance);
      }
    }
  }
}

TEST(LinearConflicts, AddsTwoForEachTileThatMustStepAside) {
  const TilePuzzle puzzle = puzzleOf(tileShop("32145.", "12345.", 3));
  EXPECT_EQ(LinearConflicts(puzzle).of(puzzle.goalsOnCells()), 4 + 2 * 2);
}

TEST(IdaStar, AgreesWithTheNaiveSolverWithAndWithoutDatabases) {
  forEachSmallPuzzle([](const Model& model, const TilePuzzle& puzzle, std::optional<int> cost) {
    if (!cost) return;
    expectExact(model, searchTiles(model, puzzle, built(puzzle, 3)), cost);
    expectExact(model, searchTiles(model, puzzle, nullptr), cost);
  });
}

TEST(IdaStar, FindsTheSameCostWithDatabasesOnLargerBoards) {
  for (const auto& [goal, columns] : {std::pair<std::string, int>{"ABCDEFGHIJKLMNO.", 4},
                                      {"ABCDEF.GHIJKLMNOPQ", 6},
                                      {"ABCD.EFGHIJKLMNOPQRSTUVWX", 5},
                                      {"ABCDEFGHIJKLMNOPQRSTUVWXYZ012345678.", 6}}) {
    Shop shop = tileShop(goal, goal, columns);
    Random random(3);
    Board board(shop);
    while (board.cost() < 60)
      board.push(pieceId(random.below(sizeOf(shop.pieces))), kDirections[random.below(4)]);
    for (int piece = 0; piece < sizeOf(shop.pieces); ++piece)
      shop.pieces[piece].start = board.places()[piece];
    const Model model(shop);
    const TilePuzzle puzzle = puzzleOf(shop);
    expectExact(model, searchTiles(model, puzzle, built(puzzle, 4)),
                searchTiles(model, puzzle, nullptr).upperBound());
  }
}

TEST(AdditiveDatabases, AreKeptForAnyLabelsAndGiveWayToALaterLimit) {
  table_cache::trim(0);
  MemoryBudget first;
  const auto open = [](const std::string& goal, MemoryBudget& budget) {
    return AdditiveDatabases::open(puzzleOf(tileShop(goal, goal, 3)), 1e6, nullptr, budget);
  };
  const std::weak_ptr kept = open("ABCDEFGH.", first);
  MemoryBudget second;
  EXPECT_EQ(open("HGFEDCBA.", second), kept.lock());
  EXPECT_EQ(second.used(), first.used());
  EXPECT_NE(open("ABCD.EFGH", second), kept.lock());

  MemoryBudget later;
  later.setLimit(second.used() + 1000);
  EXPECT_TRUE(Buffer<char>(later, 100) && !kept.expired());
  EXPECT_TRUE(Buffer<char>(later, 2000) && kept.expired());

  MemoryBudget small;
  small.setLimit(first.used());
  EXPECT_TRUE(open("ABCDEFGH.", small));
  EXPECT_LE(small.used(), first.used() / 2);
}

TEST(AdditiveDatabases, LeaveAResultTheSameWhoeverBuiltThem) {
  const ShopPlan plan{.grid = {"OEMD", "ACLH", "NBKF", "J.IG"}, .goal = Grid{"ABCD", "EFGH", "IJKL", "MNO."}};
  table_cache::trim(0);
  const ShopResult cold = solveShop(plan);
  EXPECT_EQ(cold.outcome, Outcome::optimal);
  EXPECT_GT(cold.peakBytes, 2'000'000U);
  const auto expectSame = [&] {
    const ShopResult again = solveShop(plan);
    EXPECT_EQ(again.steps, cold.steps);
    EXPECT_EQ(again.positions, cold.positions);
    EXPECT_EQ(again.peakBytes, cold.peakBytes);
  };
  expectSame();

  table_cache::trim(0);
  ShopSearch stoppedWhileBuilding(plan);
  while (stoppedWhileBuilding.run({.time = Seconds(0)}).peakBytes < 2'000'000) {
  }
  std::thread other(expectSame);
  expectSame();
  other.join();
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
    TileBeamRestarts beams(model, budget, findings, *puzzle, std::make_shared<SharedTileDatabases>());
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
