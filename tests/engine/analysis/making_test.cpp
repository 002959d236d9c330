#include "oracle/cases.hpp"
#include "shop/analysis/hardener.hpp"
#include "shop/analysis/level_maker.hpp"

namespace heist::testing {
namespace {

// The naive solver tells twins apart, so it is kept to few pieces.
constexpr int kMostNaivePieces = 4;
constexpr std::uint64_t kMostListed = 3000;

void expectMadeLike(const Shop& given, const PieceCatalog::LayoutShop& made) {
  CellSet covered = given.walls;
  int fixed = 0;
  for (const PieceId id : made.shop.ids()) {
    const Piece& piece = made.shop[id];
    const Piece& original = given[made.originals[numberOf(id)]];
    EXPECT_FALSE(covered.overlaps(piece.shape, piece.start));
    covered.add(piece.shape, piece.start);
    EXPECT_TRUE(id == made.shop.sofa || !given.gates.overlaps(piece.shape, piece.start));
    EXPECT_FALSE(given.partitions.cuts(piece.shape, piece.start));
    EXPECT_TRUE(std::ranges::any_of(given.pieces, [&](const Piece& other) {
      return other.shape.cells.size() == piece.shape.cells.size() &&
             other.doors.empty() == piece.doors.empty();
    }));
    EXPECT_EQ(piece.doors, original.doors);
    if (!isFixed(made.shop, id)) continue;
    ++fixed;
    EXPECT_TRUE(piece.shape == original.shape && piece.rail == original.rail && piece.goal == original.goal);
  }
  if (given.hasDoors()) return;
  EXPECT_EQ(fixed, std::ranges::count_if(given.ids(), [&](PieceId id) { return isFixed(given, id); }));
}

void expectSolves(const Shop& shop, const std::vector<Step>& steps, int cost) {
  Board board(shop);
  for (const Step& step : steps) {
    for (const Direction direction : step.path) EXPECT_FALSE(board.push(step.piece, direction));
  }
  EXPECT_TRUE(board.solved());
  EXPECT_EQ(board.cost(), cost);
}

template <class Check>
void forSomeCases(const Check& check) {
  int seed = 0;
  forEachCase([&](const Model& model, std::optional<int> cost) {
    if (++seed % 4 == 0) check(model.shop(), cost, seed);
  });
}

TEST(Hardener, GivesAShopOfTheCostThatItClaimsAndNoEasierThanTheGivenOne) {
  int harder = 0;
  forSomeCases([&](const Shop& given, std::optional<int> cost, int seed) {
    const PieceCatalog catalog(given);
    MemoryBudget budget;
    Hardener hardener(catalog, budget, seed);
    for (int step = 0; step < 400 && hardener.positions() < kMostListed; ++step) hardener.step();
    if (hardener.cost() < 0) return;
    EXPECT_GE(hardener.cost(), cost.value_or(-1));
    const PieceCatalog::LayoutShop made = catalog.shopOf(hardener.hardest().layout);
    expectSolves(made.shop, hardener.hardest().steps, hardener.cost());
    expectMadeLike(given, made);
    if (sizeOf(made.shop.pieces) > kMostNaivePieces) return;
    EXPECT_EQ(naiveCost(made.shop), hardener.cost());
    harder += hardener.cost() > cost.value_or(0) ? 1 : 0;
  });
  EXPECT_GT(harder, 30);
}

TEST(LevelMaker, GivesALevelOfTheCostAskedForWithNoIdlePiece) {
  int levels = 0;
  forSomeCases([&](const Shop& given, std::optional<int>, int seed) {
    const PieceCatalog catalog(given);
    MemoryBudget budget;
    budget.setLimit(1 << 24);
    const int cost = 1 + seed % 5;
    LevelMaker maker(catalog, budget,
                     {.cost = cost, .seed = static_cast<std::uint64_t>(seed), .work = 20'000});
    while (maker.step() == Status::running) {
    }
    const SolvedLayout& level = maker.level().solved;
    if (level.layout.empty()) return;
    const PieceCatalog::LayoutShop made = catalog.shopOf(level.layout);
    expectSolves(made.shop, level.steps, cost);
    expectMadeLike(given, made);
    if (sizeOf(made.shop.pieces) > kMostNaivePieces) return;
    ++levels;
    EXPECT_EQ(naiveCost(made.shop), cost);
    for (const PieceId piece : made.shop.ids()) {
      Layout rest = level.layout;
      rest.erase(rest.begin() + numberOf(piece));
      if (!catalog.isComplete(rest)) continue;
      const int costWithout = naiveCost(catalog.shopOf(rest).shop).value_or(kNever);
      EXPECT_TRUE(costWithout < cost || (given.ice && costWithout > cost));
    }
  });
  EXPECT_GT(levels, 30);
}

// The tests above are small enough to list. Here only solving can score a layout.
TEST(LevelMaker, MakesALevelWithManyPiecesThatLeave) {
  const Shop given = shopOf({"AA.B..",  //
                             "...BB.",  //
                             "......",  //
                             "......",  //
                             "......"},
                            {.count = Count::moves, .doors = {{{kUp, 0, 1}, "A"}, {{kRight, 2, 3}, "B"}}});
  const PieceCatalog catalog(given, 8);
  MemoryBudget budget;
  LevelMaker maker(catalog, budget, {.cost = 14, .seed = 1, .work = 4'000'000});
  while (maker.step() == Status::running) {
  }
  ASSERT_EQ(maker.level().solved.layout.size(), 8U);
  EXPECT_TRUE(maker.level().reach.empty());
  expectSolves(catalog.shopOf(maker.level().solved.layout).shop, maker.level().solved.steps, 14);
}

TEST(PieceCatalog, TurnsFurnitureWithItsRailButNotTheSofa) {
  const Shop shop = shopOf({"BB.",  //
                            "...",  //
                            "AAA"},
                           {.horizontal = "B"});
  const PieceCatalog catalog(shop);
  for (const PlacedPiece placed : catalog.furniture()) {
    const Piece piece = catalog.shopOf({placed}).shop.pieces.front();
    EXPECT_EQ(piece.shape.cells.size(), 2U);
    EXPECT_EQ(piece.rail, piece.shape.width == 2 ? Rail::horizontal : Rail::vertical);
  }
  EXPECT_EQ(catalog.furniture().size(), 12U);
}

}  // namespace
}  // namespace heist::testing
