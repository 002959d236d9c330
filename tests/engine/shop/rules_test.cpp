#include <set>

#include "oracle/cases.hpp"
#include "shop/model/flood_fill.hpp"
#include "shop/model/move_lister.hpp"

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

TEST(Drawing, IsRefusedWhenAnyFieldIsOutOfRange) {
  const std::vector<void (*)(Drawing&)> spoilers{
      [](Drawing& drawing) { drawing.rows = 33; },
      [](Drawing& drawing) { drawing.columns = 0; },
      [](Drawing& drawing) { drawing.cells.pop_back(); },
      [](Drawing& drawing) { drawing.cells[0] = 2; },
      [](Drawing& drawing) { drawing.cells[0] = -3; },
      [](Drawing& drawing) { drawing.rails.push_back(0); },
      [](Drawing& drawing) { drawing.rails[0] = 3; },
      [](Drawing& drawing) { drawing.gates = {4}; },
      [](Drawing& drawing) { drawing.gates = {1}; },
      [](Drawing& drawing) { drawing.sofa = 2; },
      [](Drawing& drawing) { drawing.sofa = kNoPiece; },
      [](Drawing& drawing) { drawing.exit = 4; },
      [](Drawing& drawing) { drawing.count = -1; },
      [](Drawing& drawing) { drawing.goal = {0}; },
      [](Drawing& drawing) { drawing.goal = {0, kFloor, 0, kFloor}; },
  };
  for (const auto spoil : spoilers) {
    Drawing drawing = drawingOf({".B", "AA"});
    ASSERT_TRUE(std::holds_alternative<Shop>(makeShop(drawing)));
    spoil(drawing);
    EXPECT_TRUE(std::holds_alternative<std::string>(makeShop(drawing)));
  }
}

CellSet placesOnBoard(const Model& model, int piece) {
  const Board board(model.shop());
  CellSet places;
  for (const Step& step : board.stepsOf(model.idOf(piece))) {
    Place place = board.placeOf(step.piece);
    for (const Direction direction : step.path) place = place.moved(direction);
    places.add(place);
  }
  return places;
}

TEST(MoveLister, ListsEachOfTheBoardsStepsOnce) {
  forEachCase([](const Model& model, std::optional<int>) {
    std::vector<CellSet> listed(model.pieces());
    MoveLister lister(model, model.count());
    for (const Move move : lister.movesFrom(model.start())) {
      EXPECT_FALSE(listed[move.piece].has(model.place(move.piece, move.to)));
      listed[move.piece].add(model.place(move.piece, move.to));
    }
    for (int piece = 0; piece < model.pieces(); ++piece)
      EXPECT_EQ(listed[piece], placesOnBoard(model, piece));
  });
}

TEST(FloodFill, ReachesWhatTheBoardsStepsDo) {
  forEachCase([](const Model& model, std::optional<int>) {
    for (int piece = 0; piece < model.pieces(); ++piece) {
      const Place start = model.place(piece, model.start()[piece]);
      CellSet others = model.occupied(model.start());
      others.toggle(model.shape(piece), start);
      CellSet here;
      here.add(start);
      const FloodFill flood(model, piece);
      EXPECT_EQ(flood.spread(here, flood.spotsClearOf(others), model.count()),
                here | placesOnBoard(model, piece));
    }
  });
}

}  // namespace
}  // namespace heist::testing
