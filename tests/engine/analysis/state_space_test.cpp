#include "shop/analysis/state_space.hpp"

#include <numeric>
#include <set>

#include "oracle/cases.hpp"
#include "shop/rules/board.hpp"

namespace heist::testing {
namespace {

using Edges = PositionGraph::Edges;

Status finish(StateSpace& space) {
  Status status = Status::running;
  while (status == Status::running) status = space.step();
  return status;
}

// Without the pieces that have left.
Shop shopAt(const Shop& shop, const std::vector<Place>& places) {
  Shop moved = shop;
  moved.pieces.clear();
  moved.sofa = PieceId::none;
  for (const PieceId piece : shop.ids()) {
    if (places[numberOf(piece)] == kOutside) continue;
    if (piece == shop.sofa) moved.sofa = pieceId(sizeOf(moved.pieces));
    moved.pieces.push_back(shop[piece]);
    moved.pieces.back().start = places[numberOf(piece)];
  }
  return moved;
}

PositionId idOf(const Model& model, const PositionGraph& graph, const Shop& shop) {
  const auto position = positionIn(model, shop);
  return (position ? graph.find(*position) : std::nullopt).value_or(graph.positions());
}

// The positions that the plain board reaches in one step.
std::multiset<PositionId> stepsOnBoard(const Model& model, const PositionGraph& graph, const Shop& shop) {
  std::multiset<PositionId> ids;
  const Board board(shop);
  for (const PieceId piece : shop.ids()) {
    for (const Step& step : board.stepsOf(piece)) {
      Board next = board;
      for (const Direction direction : step.path) next.push(piece, direction);
      ids.insert(idOf(model, graph, shopAt(shop, next.places())));
    }
  }
  return ids;
}

int piecesInside(const Model& model, PositionView position) {
  return model.pieces() - static_cast<int>(std::ranges::count(model.shopPlaces(position), kOutside));
}

void expectEdgesOfTheBoard(const Model& model, const PositionGraph& graph, PositionId id) {
  const Shop shop = shopAt(model.shop(), model.shopPlaces(graph[id]));
  EXPECT_EQ(idOf(model, graph, shop), id);
  std::multiset<PositionId> joined;
  std::uint64_t edges = 0;
  graph.forEdges([&](PositionId from, PositionId to) {
    ++edges;
    if (from == id) joined.insert(to);
    if (to == id && !shop.ice && piecesInside(model, graph[from]) == piecesInside(model, graph[to]))
      joined.insert(from);
  });
  EXPECT_EQ(edges, graph.edges());
  EXPECT_EQ(joined, stepsOnBoard(model, graph, shop));
}

TEST(StateSpace, HasTheEdgesOfThePlainBoardAndTheDistancesOfTheNaiveSolver) {
  forEachCase([](const Model& model, std::optional<int> cost) {
    MemoryBudget budget;
    StateSpace space(model, budget, Edges::needed);
    finish(space);
    const PositionGraph& graph = space.graph();
    EXPECT_EQ(graph.cost(), cost);
    EXPECT_EQ(graph.distance(0), cost.value_or(kNever));
    EXPECT_EQ(std::reduce(graph.fromStart().begin(), graph.fromStart().end()), graph.positions());
    ASSERT_EQ(space.hardest().has_value(), cost.has_value());
    if (graph.positions() > 2000) return;
    for (const PositionId id : {0U, graph.positions() / 2, graph.positions() - 1}) {
      expectEdgesOfTheBoard(model, graph, id);
    }
    if (!cost) return;
    const Shop hardest = shopAt(model.shop(), model.shopPlaces(graph[*space.hardest()]));
    EXPECT_EQ(naiveCost(hardest), sizeOf(graph.fromGoal()) - 1);
  });
}

TEST(StateSpace, ListsFloorsPastSixtyFourCellsAndTwinsPastSixtyFourBits) {
  for (const Count count : {Count::pushes, Count::slides}) {
    const Shop shop = shopOf({"B......................",  //
                              ".C.....................",  //
                              "......................A"},
                             {.count = count, .vertical = "A"});
    const Model model(shop);
    MemoryBudget budget;
    StateSpace space(model, budget, Edges::needed);
    finish(space);
    EXPECT_EQ(space.graph().positions(), 3 * (68 * 67 / 2));
    expectEdgesOfTheBoard(model, space.graph(), 5000);
  }
}

TEST(StateSpace, GivesUpItsEdgesWhenMemoryIsShortAndMeasuresTheSame) {
  const Shop shop = shopOf({"B....",  //
                            ".C...",  //
                            "..D..",  //
                            "....A"},
                           {.count = Count::moves});
  const Model model(shop);
  MemoryBudget ample;
  StateSpace roomy(model, ample);
  finish(roomy);

  MemoryBudget tight;
  tight.setLimit(ample.peak() / 3);
  {
    StateSpace needy(model, tight, Edges::needed);
    EXPECT_EQ(finish(needy), Status::full);
  }
  StateSpace thrifty(model, tight);
  EXPECT_EQ(finish(thrifty), Status::done);
  EXPECT_EQ(thrifty.graph().fromGoal(), roomy.graph().fromGoal());
}

TEST(StateSpace, TellsAPieceThatNeverMovesFromItsTwin) {
  const Shop shop = shopOf({"B#..",  //
                            "#.C.",  //
                            "..A."});
  const Model model(shop);
  MemoryBudget budget;
  StateSpace space(model, budget);
  finish(space);
  ASSERT_EQ(space.immovable().size(), 1U);
  EXPECT_EQ(model.idOf(space.immovable()[0]), pieceId(1));
}

TEST(StateSpace, GoesOnlyAsDeepAsAsked) {
  const Shop shop = shopOf({"...", "...", "A.."});
  const Model model(shop);
  MemoryBudget budget;
  StateSpace counted(model, budget, Edges::optional, 2);
  finish(counted);
  EXPECT_EQ(counted.graph().fromStart(), (std::vector<std::uint32_t>{1, 2, 3}));

  StateSpace enclosed(model, budget, Edges::needed, 1);
  enclosed.graph().alsoStartFrom({model.kind(0).spotAt({1, 1})});
  finish(enclosed);
  EXPECT_EQ(enclosed.graph().fromStart(), (std::vector<std::uint32_t>{2, 4}));
  EXPECT_EQ(enclosed.graph().edges(), 6U);
}

TEST(PositionGraph, TakesUpALayoutAfreshWithoutTakingMemory) {
  const Shop shop = shopOf({"BB..",  //
                            ".C.D",  //
                            "..A."});
  const Model model(shop);
  MemoryBudget budget;
  PositionGraph graph(model, budget, model.pieces());
  const auto measure = [&](const Layout& layout) {
    graph.restart(layout);
    while (graph.step() == Status::running) {
    }
    return graph.fromGoal();
  };
  const Layout all = layoutOf(model, model.start());
  const auto first = measure(all);
  budget.setLimit(budget.used());
  EXPECT_EQ(measure({all.front()}), (std::vector<std::uint32_t>{4, 4, 4}));
  EXPECT_EQ(measure(all), first);
}

}  // namespace
}  // namespace heist::testing
