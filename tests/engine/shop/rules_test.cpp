#include <set>

#include "oracle/cases.hpp"
#include "shop/model/flood_fill.hpp"
#include "shop/model/move_generator.hpp"

namespace heist::testing {
namespace {

std::optional<Obstacle::Kind> obstacleTo(const Shop& shop, int piece, Direction direction) {
  const auto obstacle = Board(shop).push(pieceId(piece), direction);
  return obstacle ? std::optional(obstacle->kind) : std::nullopt;
}

TEST(Board, NamesWhatStopsAPush) {
  const Shop shop = shopOf({"#B.",  //
                            "AC.",  //
                            "..."},
                           {.gates = {"..=", "...", "=.."}, .vertical = "C"});
  EXPECT_EQ(obstacleTo(shop, 0, kUp), Obstacle::Kind::wall);
  EXPECT_EQ(obstacleTo(shop, 0, kLeft), Obstacle::Kind::edge);
  EXPECT_EQ(obstacleTo(shop, 0, kRight), Obstacle::Kind::piece);
  EXPECT_EQ(obstacleTo(shop, 0, kDown), std::nullopt);
  EXPECT_EQ(obstacleTo(shop, 1, kRight), Obstacle::Kind::gate);
  EXPECT_EQ(obstacleTo(shop, 2, kRight), Obstacle::Kind::rail);
}

TEST(Board, JoinsPushesAsTheCountSays) {
  for (const auto& [count, cost] : {std::pair{Count::pushes, 3}, {Count::slides, 2}, {Count::moves, 1}}) {
    const Shop shop = shopOf({"...", "A.."}, {.count = count});
    Board board(shop);
    for (const Direction direction : {kRight, kRight, kUp}) ASSERT_FALSE(board.push(pieceId(0), direction));
    EXPECT_EQ(board.cost(), cost);
    EXPECT_TRUE(board.solved());
  }
}

TEST(Board, LetsAPieceOutOnlyIfEachOfItsCellsHasAFreeWayThroughTheDoor) {
  const auto leaving = [](const Picture& picture, Door door, const Picture& gates = {}) {
    return obstacleTo(shopOf(picture, {.gates = gates, .doors = {{door, "B"}}}), 1, kUp);
  };
  EXPECT_EQ(leaving({"B.A", "BB."}, {kUp, 0, 1}), std::nullopt);
  EXPECT_EQ(leaving({"B.A", "BB."}, {kUp, 0, 0}), Obstacle::Kind::door);
  EXPECT_EQ(leaving({"B.A", "BB."}, {kLeft, 0, 1}), Obstacle::Kind::door);
  EXPECT_EQ(leaving({"BA.", "BB."}, {kUp, 0, 1}), Obstacle::Kind::piece);
  EXPECT_EQ(leaving({"B.A", "BB."}, {kUp, 0, 1}, {".=.", "..."}), Obstacle::Kind::gate);
  EXPECT_EQ(leaving({"##A", "BB."}, {kUp, 0, 1}), std::nullopt);
}

TEST(Board, CountsLeavingWithTheSlideThatLedThere) {
  const Shop shop = shopOf({"A.."}, {.count = Count::slides, .doors = {{{kRight, 0, 0}, "A"}}});
  Board board(shop);
  for (int push = 0; push < 3; ++push) ASSERT_FALSE(board.push(pieceId(0), kRight));
  EXPECT_TRUE(board.solved());
  EXPECT_EQ(board.cost(), 1);
  EXPECT_EQ(board.push(pieceId(0), kLeft).value_or(Obstacle{}).kind, Obstacle::Kind::gone);
}

TEST(Board, LetsNoPieceCrossAPartitionOrStandAcrossOne) {
  const Shop shop = shopOf({"...", "AA.", "..."}, {.partitions = {"R..", ".R.", "..."}});
  EXPECT_EQ(obstacleTo(shop, 0, kRight), Obstacle::Kind::partition);
  EXPECT_EQ(obstacleTo(shop, 0, kUp), Obstacle::Kind::partition);
  EXPECT_EQ(obstacleTo(shop, 0, kDown), std::nullopt);
}

TEST(Board, LetsAPartitionBarAnyPartOfTheWayThroughADoor) {
  const auto leaving = [](const Picture& partitions) {
    return obstacleTo(shopOf({"AA", "A."}, {.doors = {{{kDown, 0, 1}, "A"}}, .partitions = partitions}), 0,
                      kDown);
  };
  EXPECT_EQ(leaving({"..", ".R"}), std::nullopt);
  EXPECT_EQ(leaving({"..", "B."}), Obstacle::Kind::partition);
  EXPECT_EQ(leaving({"..", ".B"}), Obstacle::Kind::partition);
  EXPECT_EQ(leaving({"..", "R."}), Obstacle::Kind::partition);
}

TEST(Board, MeetsNoGoalAndAllowsNoOtherPushUntilASlideOnIceHasEnded) {
  const Shop shop = shopOf({"A..", "B.."}, {.count = Count::slides, .goal = {".A.", "..."}, .ice = true});
  Board board(shop);
  ASSERT_FALSE(board.push(pieceId(0), kRight));
  EXPECT_FALSE(board.solved());
  EXPECT_EQ(board.push(pieceId(0), kDown).value_or(Obstacle{}).kind, Obstacle::Kind::sliding);
  EXPECT_EQ(board.push(pieceId(1), kRight).value_or(Obstacle{}).kind, Obstacle::Kind::sliding);
  ASSERT_FALSE(board.push(pieceId(0), kRight));
  EXPECT_FALSE(board.isSliding());
  EXPECT_EQ(board.cost(), 1);
  // B must go round to be the brake.
  EXPECT_EQ(naiveCost(shop), 3);
}

TEST(Board, LetsOnlyTheGroupFillAPlace) {
  EXPECT_EQ(naiveCost(shopOf({"BC."}, {.goal = {"..B"}, .alike = {"BC"}})), 1);
  EXPECT_EQ(naiveCost(shopOf({"BC."}, {.goal = {"..B"}})), std::nullopt);
  EXPECT_EQ(naiveCost(shopOf({"BCD."}, {.goal = {"...B"}, .alike = {"BC"}})), std::nullopt);
}

TEST(Model, MergesAGroupUnlessGatesSetTheSofaApart) {
  Rules rules{.goal = {"..A"}, .alike = {"AB"}};
  const Shop plain = shopOf({"AB."}, rules);
  EXPECT_TRUE(Model(plain).sameKind(0, 1));
  rules.gates = {"..="};
  const Shop gated = shopOf({"AB."}, rules);
  EXPECT_FALSE(Model(gated).sameKind(0, 1));
}

TEST(RawShop, IsRefusedWhenAnyFieldIsOutOfRange) {
  const std::vector<void (*)(RawShop&)> spoilers{
      [](RawShop& raw) { raw.rows = 33; },
      [](RawShop& raw) { raw.columns = 0; },
      [](RawShop& raw) { raw.cells.pop_back(); },
      [](RawShop& raw) { raw.cells[0] = 2; },
      [](RawShop& raw) { raw.cells[0] = -3; },
      [](RawShop& raw) { raw.rails.push_back(0); },
      [](RawShop& raw) { raw.rails[0] = 3; },
      [](RawShop& raw) { raw.gates = {4}; },
      [](RawShop& raw) { raw.gates = {1}; },
      [](RawShop& raw) { raw.sofa = 2; },
      [](RawShop& raw) { raw.sofa = -1; },
      [](RawShop& raw) { raw.exit = 4; },
      [](RawShop& raw) { raw.count = -1; },
      [](RawShop& raw) { raw.ice = true; },
      [](RawShop& raw) { raw.partitionsBelow = {4}; },
      [](RawShop& raw) { raw.partitionsRight = {2}; },
      [](RawShop& raw) { raw.goal = {0, 0, kFloor, kFloor}, raw.partitionsRight = {0}; },
      [](RawShop& raw) { raw.groups = {0}; },
      [](RawShop& raw) { raw.groups = {0, 0}; },
      [](RawShop& raw) { raw.doors = {0, kUp, 0, 1}; },
      [](RawShop& raw) { raw.exit = -1, raw.doors = {2, kUp, 0, 1}; },
      [](RawShop& raw) { raw.exit = -1, raw.doors = {0, kUp, 1, 0}; },
      [](RawShop& raw) { raw.exit = -1, raw.doors = {0, kUp, 0}; },
      [](RawShop& raw) { raw.goal = {0}; },
      [](RawShop& raw) { raw.goal = {0, kFloor, 0, kFloor}; },
  };
  for (const auto spoil : spoilers) {
    RawShop raw = rawShopOf({".B", "AA"});
    ASSERT_TRUE(std::holds_alternative<Shop>(makeShop(raw)));
    spoil(raw);
    EXPECT_TRUE(std::holds_alternative<std::string>(makeShop(raw)));
  }
}

std::multiset<Spot> spotsOnBoard(const Model& model, PieceIndex piece) {
  std::multiset<Spot> spots;
  for (const Step& step : Board(model.shop()).stepsOf(model.idOf(piece))) {
    Board board(model.shop());
    for (const Direction direction : step.path) board.push(step.piece, direction);
    spots.insert(model.kind(piece).spotAt(board.placeOf(step.piece)));
  }
  return spots;
}

// The small cases, and shops that take several words.
template <class Check>
void forShopsOfEachSize(const Check& check) {
  forEachCase([&](const Model& model, std::optional<int>) { check(model); });
  Random random(3);
  for (int round = 0; round < 90; ++round) {
    const int side = round < 60 ? 12 : kMostSide;
    const Twist twist = round % 2 == 0 ? Twist::doors : Twist::none;
    const bool ice = round % 3 == 1 && round % 4 < 2;
    const Shop shop =
        randomShop(random, static_cast<Count>(round % 3), {side, side, 30, false, twist, round % 5 < 2, ice});
    SCOPED_TRACE(describe(shop));
    check(Model(shop));
  }
}

TEST(MoveGenerator, ListsEachOfTheBoardsStepsOnce) {
  forShopsOfEachSize([](const Model& model) {
    std::vector<std::multiset<Spot>> listed(model.pieces());
    MoveGenerator generator(model, model.count());
    for (const Move move : generator.movesFrom(model.start())) listed[move.piece].insert(move.to);
    for (int piece = 0; piece < model.pieces(); ++piece) EXPECT_EQ(listed[piece], spotsOnBoard(model, piece));
  });
}

template <class Places>
void expectFloodOfTheBoard(const Model& model, PieceIndex piece) {
  const PieceFlood<Places> flood(model, piece);
  const Places here = flood.only(model.start()[piece]);
  CellSet others = model.occupied(model.start());
  others.toggle(model.shape(piece), model.place(piece, model.start()[piece]));
  const Places free = flood.spots() & ~flood.blockedBy(others);
  Places reached = here;
  bool leaves = false;
  for (const Spot spot : spotsOnBoard(model, piece)) {
    reached = reached | flood.only(spot);
    leaves = leaves || model.isExit({piece, spot});
  }
  EXPECT_EQ(flood.spread(here, free, model.count()), reached);
  EXPECT_EQ(static_cast<bool>(flood.leavingAmong(others, free, model.count()) & here), leaves);
}

TEST(FloodFill, ReachesWhatTheBoardsStepsDo) {
  forShopsOfEachSize([](const Model& model) {
    for (int piece = 0; piece < model.pieces() && model.guarantees().reversibleOnFloor; ++piece) {
      const int places = Window::of(model, piece).size();
      if (places <= 64) expectFloodOfTheBoard<std::uint64_t>(model, piece);
      withPlaces(places, [&]<class Places>() { expectFloodOfTheBoard<Places>(model, piece); });
    }
  });
}

}  // namespace
}  // namespace heist::testing
