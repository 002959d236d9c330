#include <set>

#include "oracle/cases.hpp"
#include "shop/model/mirror.hpp"
#include "shop/model/move_generator.hpp"
#include "shop/model/position_store.hpp"
#include "shop/solvers/breadth_first/breadth_first_search.hpp"

namespace heist::testing {
namespace {

Findings searchLayers(const Model& model) {
  MemoryBudget budget;
  Findings findings;
  runAlone(*makeBreadthFirstSearch(model, budget, findings));
  return findings;
}

TEST(BreadthFirstSearch, AgreesWithTheNaiveSolverWithAndWithoutARouteToBeat) {
  const auto make = [](const Model& model, auto&... parts) {
    return model.guarantees().cover(kBreadthFirstNeeds) ? makeBreadthFirstSearch(model, parts...) : nullptr;
  };
  EXPECT_EQ(expectProofs(make),
            std::ranges::count(smallCases(), false, [](const Case& known) { return known.shop.ice; }));
  int mirrored = 0;
  forEachCase([&](const Model& model, std::optional<int>) { mirrored += findMirror(model) ? 1 : 0; });
  EXPECT_GT(mirrored, 30);
}

TEST(BreadthFirstSearch, AgreesWithTheNaiveSolverWhenItLooksAhead) {
  for (const std::size_t from : {0, 4}) {
    expectProofs([&](const Model& model, MemoryBudget& budget, Findings& findings) {
      const bool looks = model.count() == Count::pushes;
      return looks ? makeBreadthFirstSearch(model, budget, findings, nullptr, from) : nullptr;
    });
  }
}

TEST(BreadthFirstSearch, StoresFewerPositionsWhenItLooksAhead) {
  const Shop shop = shopOf({"BBCCDE", "FFGGDE", "....HH", "XX.YY.", "AAANN."});
  const Model model(shop);
  const auto positionsFrom = [&](std::size_t from) {
    MemoryBudget budget;
    Findings findings;
    runAlone(*makeBreadthFirstSearch(model, budget, findings, nullptr, from));
    expectExact(model, findings, 27);
    return findings.positions();
  };
  EXPECT_LT(positionsFrom(1000), positionsFrom(SIZE_MAX) * 4 / 5);
}

// The store then relies on no key.
constexpr Missing kComparingWhole = Missing::allowed;

// False if there are more than `most`.
bool listPositions(const Model& model, PositionStore& store, std::uint32_t most) {
  MoveGenerator generator(model, model.count());
  while (store.makeRoom(1) != Room::ready) {
  }
  store.add(model.start());
  for (PositionId id = 0; id < store.size() && store.size() <= most; ++id) {
    const auto moves = generator.movesFrom(store[id]);
    while (store.makeRoom(moves.size()) != Room::ready) {
    }
    for (const Move move : moves) store.add(store.childOf(id, move));
  }
  return store.size() <= most;
}

// With a goal that cannot be met, it must list every position: a clash of keys or a move left asleep would
// lose some. Returns how many, or 0 if the shop does not suit the test.
std::uint32_t expectToListEverything(Shop shop) {
  shop.exit.reset();
  for (Piece& piece : shop.pieces) piece.goal.reset();
  shop.pieces[0].goal = Place{kMostSide, 0};
  const Model model(shop);
  if (findMirror(model) || model.pieces() > 32 || !PositionKeys<WideKey>(model).exact()) return 0;
  MemoryBudget budget;
  PositionStore store(model, budget, kComparingWhole);
  if (!listPositions(model, store, 10'000)) return 0;
  EXPECT_EQ(searchLayers(model).positions(), store.size()) << describe(shop);
  return store.size();
}

TEST(BreadthFirstSearch, ListsEveryPositionInWordsOfEachSize) {
  Random random(7);
  for (const Recipe& recipe :
       {Recipe{5, 5, 9}, Recipe{7, 7, 26}, Recipe{8, 8, 50},
        Recipe{.mostRows = 6, .mostColumns = 6, .mostPieces = 2, .partitions = true, .singleCells = true}}) {
    std::uint32_t positions = 0;
    for (int round = 0; round < 150; ++round) {
      positions += expectToListEverything(randomShop(random, static_cast<Count>(round % 3), recipe));
    }
    EXPECT_GT(positions, 5000U);
  }
}

void expectKeysToDiffer(const Shop& shop) {
  const Model model(shop);
  const PositionKeys<std::uint64_t> keys(model);
  ASSERT_TRUE(keys.exact());
  MemoryBudget budget;
  PositionStore store(model, budget, kComparingWhole);
  listPositions(model, store, 60'000);
  std::set<std::uint64_t> seen;
  for (PositionId id = 0; id < store.size(); ++id) ASSERT_TRUE(seen.insert(keys.of(store[id])).second);
  EXPECT_GT(seen.size(), 500U);
}

TEST(PositionKeys, TellApartEverySetOfLikePieces) {
  expectKeysToDiffer(shopOf({"ABCD.", ".....", "....."}));
  expectKeysToDiffer(shopOf({"ABBCC", "DD...", "E...."}));
  expectKeysToDiffer(shopOf({"ABCD", "EFGH", "IJ.."}));
  expectKeysToDiffer(shopOf({"ABCD.", ".....", "....."}, {.doors = {{{kUp, 0, 0}, "ABCD"}}}));
}

TEST(PositionKeys, TellApartLikePiecesInFieldsOfEachSize) {
  for (const int side : {7, 10, 14, 20, kMostSide}) {
    Picture picture(side, std::string(side, '.'));
    picture[side / 2].replace(side / 2, 3, "ABC");
    expectKeysToDiffer(shopOf(picture, {.doors = {{{kUp, 0, 0}, "ABC"}}}));
  }
}

TEST(PositionKeys, CodeTheEmptyCellsWhereThePiecesWouldNotFit) {
  expectKeysToDiffer(shopOf({"AABBCCDD",  //
                             "EEFFGGHH",  //
                             "IJKLMNOP",  //
                             "QRSTUV..",  //
                             "WXYZabcd",  //
                             "efghijkl"}));
}

TEST(Mirror, NeedsEveryRuleToShareIt) {
  const auto mirrors = [](const Picture& picture, const Rules& rules) {
    const Shop shop = shopOf(picture, rules);
    return findMirror(Model(shop)).has_value();
  };
  const Picture room{"B..", "...", ".A."};
  EXPECT_TRUE(mirrors(room, {}));
  EXPECT_TRUE(mirrors({"BBCC", "B..C", ".AA."}, {}));
  EXPECT_FALSE(mirrors({"BB..", "B...", ".AA."}, {}));
  EXPECT_FALSE(mirrors({"B..", "#..", ".A."}, {}));
  EXPECT_FALSE(mirrors(room, {.gates = {"...", "=..", "..."}}));
  EXPECT_FALSE(mirrors(room, {.partitions = {"...", "R..", "..."}}));
  EXPECT_TRUE(mirrors(room, {.partitions = {"...", "RR.", "..."}}));
  EXPECT_FALSE(mirrors(room, {.vertical = "B"}));
  EXPECT_FALSE(mirrors(room, {.goal = {"A..", "...", "..."}}));
}

}  // namespace
}  // namespace heist::testing
