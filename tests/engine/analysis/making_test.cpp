#include "oracle/cases.hpp"
#include "shop/analysis/hardener.hpp"
#include "shop/analysis/level_maker.hpp"

namespace heist::testing {
namespace {

// The naive solver tells twins apart, so it is kept to few pieces.
constexpr int kMostNaivePieces = 4;
constexpr std::uint64_t kMostListed = 3000;

Shop without(Shop shop, PieceId piece) {
  shop.pieces.erase(shop.pieces.begin() + numberOf(piece));
  if (shop.sofa > piece) shop.sofa = pieceId(numberOf(shop.sofa) - 1);
  return shop;
}

void expectMadeLike(const Shop& given, const PieceCatalog::Furnished& made) {
  CellSet covered = given.walls;
  int kept = 0;
  for (const PieceId id : made.shop.ids()) {
    const Piece& piece = made.shop[id];
    const Piece& original = given[made.originals[numberOf(id)]];
    EXPECT_FALSE(covered.overlaps(piece.shape, piece.start));
    covered.add(piece.shape, piece.start);
    EXPECT_TRUE(id == made.shop.sofa || !given.gates.overlaps(piece.shape, piece.start));
    EXPECT_EQ(piece.shape.cells.size(), original.shape.cells.size());
    EXPECT_EQ(piece.doors, original.doors);
    if (!isKept(made.shop, id)) continue;
    ++kept;
    EXPECT_TRUE(piece.shape == original.shape && piece.rail == original.rail && piece.goal == original.goal);
  }
  EXPECT_EQ(kept, std::ranges::count_if(given.ids(), [&](PieceId id) { return isKept(given, id); }));
}

template <class Check>
void forSomeCases(const Check& check) {
  int seed = 0;
  forEachCase({.monotone = true}, [&](const Model& model, std::optional<int> cost) {
    if (model.shop().partitions.empty() && ++seed % 4 == 0) check(model.shop(), cost, seed);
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
    const PieceCatalog::Furnished made = catalog.furnished(hardener.hardest());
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
    if (!maker.level()) return;
    const PieceCatalog::Furnished made = catalog.furnished(maker.level()->layout);
    expectMadeLike(given, made);
    if (sizeOf(made.shop.pieces) > kMostNaivePieces) return;
    ++levels;
    EXPECT_EQ(naiveCost(made.shop), cost);
    for (const PieceId piece : made.shop.ids()) {
      if (isKept(made.shop, piece)) continue;
      EXPECT_LT(naiveCost(without(made.shop, piece)).value_or(kNever), cost);
    }
  });
  EXPECT_GT(levels, 30);
}

TEST(PieceCatalog, TurnsFurnitureWithItsRailButNotTheSofa) {
  const Shop shop = shopOf({"BB.",  //
                            "...",  //
                            "AAA"},
                           {.horizontal = "B"});
  const PieceCatalog catalog(shop);
  for (const Placement placed : catalog.furniture()) {
    const Piece piece = catalog.furnished({placed}).shop.pieces.front();
    EXPECT_EQ(piece.shape.cells.size(), 2U);
    EXPECT_EQ(piece.rail, piece.shape.width == 2 ? Rail::horizontal : Rail::vertical);
  }
  EXPECT_EQ(catalog.furniture().size(), 12U);
}

}  // namespace
}  // namespace heist::testing
