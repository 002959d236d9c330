#include <gtest/gtest.h>

#include <cmath>
#include <sofa_heist/sofa_heist.hpp>
#include <stdexcept>

namespace heist {
namespace {

using Door = ShopPlan::Door;

Grid example() { return {"......", ".BBB.X", ".B.B.X", "DDCC.Y", "..AAAY"}; }
ShopPlan crowded() { return {.grid = {"BBCCDE", "FFGGDE", "....HH", "XX.YY.", "AAANN."}}; }

int costOf(const ShopPlan& plan) {
  const ShopResult result = solveShop(plan);
  EXPECT_EQ(result.outcome, result.cost ? Outcome::optimal : Outcome::impossible);
  EXPECT_EQ(result.steps.size(), result.cost.value_or(0));
  return result.cost.value_or(-1);
}

std::string errorOf(const std::function<void()>& call) {
  try {
    call();
  } catch (const std::invalid_argument& error) {
    return error.what();
  }
  return "no error";
}

TEST(Library, AnswersTopCodersQuestion) {
  EXPECT_EQ(leastPushes(example()), 13);
  EXPECT_EQ(leastPushes({"AA", ".."}), 0);
  EXPECT_EQ(leastPushes({"BB", "AA"}), -1);
}

TEST(Library, AppliesEachRule) {
  const Grid corner{"...", "...", "A.."};
  const Grid opposite{"..A", "...", "..."};
  EXPECT_EQ(costOf({.grid = corner, .goal = opposite}), 4);
  EXPECT_EQ(costOf({.grid = corner, .count = Count::slides, .goal = opposite}), 2);
  EXPECT_EQ(costOf({.grid = corner, .count = Count::moves, .goal = opposite}), 1);
  EXPECT_EQ(costOf({.grid = {".x..", "...."}, .goal = Side::right, .sofa = 'x'}), 2);
  EXPECT_EQ(costOf({.grid = {"#.", "A."}}), 2);
  EXPECT_EQ(costOf({.grid = corner, .horizontal = "A"}), -1);
  EXPECT_EQ(costOf({.grid = {"B.", "A."}, .vertical = "AB"}), -1);
  EXPECT_EQ(costOf({.grid = {"B.B.", "AA##"}, .linked = "B"}), -1);
  EXPECT_EQ(costOf({.grid = {"B.", "A#"}}), 2);
  EXPECT_EQ(costOf({.grid = {"B.", "A#"}, .gates = {".=", ".."}}), -1);
  EXPECT_EQ(costOf({.grid = {"AB."}, .goal = Grid{"..A"}, .alike = {"AB"}}), 1);
  EXPECT_EQ(costOf({.grid = {"B.", ".C"}, .doors = {{.side = Side::top}}}), 3);
  EXPECT_EQ(costOf({.grid = {"B.", ".C"}, .doors = {{.side = Side::top, .first = 1, .pieces = "B"}}}), 2);
  EXPECT_EQ(costOf({.grid = {"..", "A."}, .partitions = {"B.", ".."}}), 2);
  EXPECT_EQ(costOf({.grid = {"A....", "....B"},
                    .count = Count::slides,
                    .goal = Grid{"..A..", "....."},
                    .ice = true,
                    .partitions = {".....", "R.R.."}}),
            3);
}

TEST(Library, NamesPiecesByTheirLabels) {
  const ShopResult result = solveShop({.grid = {"\xF0..", "z##"}, .sofa = 'z'});
  EXPECT_EQ(result.steps, (std::vector<ShopStep>{{'\xF0', "R"}, {'z', "U"}}));
  const auto proof = solveShop({.grid = {"#", "z"}, .sofa = 'z'}).proof.value_or(ShopProof{});
  EXPECT_EQ(proof.kind, ShopProof::Kind::unreachable);
  EXPECT_EQ(proof.pieces, "z");
  const ShopResult swapped = solveShop({.grid = {"21", "3."}, .goal = Grid{"12", "3."}});
  EXPECT_EQ(swapped.proof.value_or(ShopProof{}).kind, ShopProof::Kind::parity);
}

TEST(Library, StopsAtEachLimitAndGoesOnToTheSameResult) {
  const ShopResult whole = solveShop(crowded(), {.time = Seconds::max()});
  EXPECT_EQ(whole.cost, 27);
  EXPECT_FALSE(whole.stoppedBy);

  ShopSearch search(crowded());
  EXPECT_EQ(search.run({.time = Seconds(0)}).stoppedBy, StopCause::time);
  int asked = 0;
  EXPECT_EQ(search.run({.cancelled = [&] { return ++asked == 3; }}).stoppedBy, StopCause::cancelled);
  EXPECT_EQ(asked, 3);
  EXPECT_NE(search.answer().outcome, Outcome::optimal);
  EXPECT_EQ(search.run({.time = Seconds::max()}).positions, whole.positions);
  EXPECT_EQ(search.steps(), whole.steps);

  const ShopResult outOfMemory = solveShop({.grid = {"I...FF", "IBBBFF", "EGGCCH", "EGG.CH", "DD.AAA"}},
                                           {.time = Seconds::max(), .memoryBytes = 3000});
  EXPECT_EQ(outOfMemory.stoppedBy, StopCause::memory);
  EXPECT_LE(outOfMemory.peakBytes, 3000U);
}

TEST(Library, NamesTheCauseOfABadPlan) {
  Grid tooMany(5, std::string(26, '.'));
  for (int piece = 0; piece < 129; ++piece)
    tooMany[piece / 26][piece % 26] = static_cast<char>(piece < 128 ? 128 + piece : 'A');
  const Grid two{"A.", "B."};
  const std::vector<std::pair<ShopPlan, std::string>> cases{
      {{}, "grid has no cells"},
      {{.grid = Grid(33, "A")}, "limit of 32"},
      {{.grid = {"A.", "."}}, "Row 2 of the grid has a length of 1"},
      {{.grid = {"A.", ". "}}, "' ' in row 2, column 2"},
      {{.grid = {"A\r"}}, "the byte 13"},
      {{.grid = tooMany}, "129 pieces"},
      {{.grid = {"B."}}, "no sofa"},
      {{.grid = {"A.A"}}, "'A' is in separate parts"},
      {{.grid = two, .count = static_cast<Count>(3)}, "count"},
      {{.grid = two, .goal = static_cast<Side>(4)}, "side"},
      {{.grid = two, .goal = Grid{}}, "goal has no cells"},
      {{.grid = two, .goal = Grid{"A."}}, "as many rows"},
      {{.grid = two, .goal = Grid{"..", ".."}}, "names no piece"},
      {{.grid = two, .goal = Grid{"C.", ".."}}, "goal names 'C'"},
      {{.grid = two, .goal = Grid{"AA", ".."}}, "'A' has another shape"},
      {{.grid = {"A#"}, .goal = Grid{".A"}}, "wall in row 1, column 2"},
      {{.grid = two, .horizontal = "C"}, "horizontal rail names 'C'"},
      {{.grid = two, .horizontal = "B", .vertical = "B"}, "'B' is on both"},
      {{.grid = two, .linked = "C"}, "linked pieces names 'C'"},
      {{.grid = two, .gates = {"..", "=."}}, "'B' starts on a gate"},
      {{.grid = two, .gates = {"..", "x."}}, "gates has 'x'"},
      {{.grid = two, .alike = {"AB", "B"}}, "'B' is named twice"},
      {{.grid = {"AA", "B."}, .alike = {"AB"}}, "differ in shape or rail"},
      {{.grid = two, .goal = Side::top, .doors = {Door{}}}, "no other goal"},
      {{.grid = two, .doors = {Door{}, {.last = 2}}}, "doors[1] must have 0 <= first <= last < 2"},
      {{.grid = two, .doors = {{.pieces = "C"}}}, "door names 'C'"},
      {{.grid = {"A#"}, .doors = {{.first = 1}}}, "only wall"},
      {{.grid = {"A#", ".."}, .doors = {Door{}}}, "not straight"},
      {{.grid = two, .ice = true}, "count must be slides"},
      {{.grid = two, .partitions = {"R."}}, "partitions must have as many rows"},
      {{.grid = two, .partitions = {"..", ".L"}}, "'L' in row 2, column 2"},
      {{.grid = {".A", ".A"}, .partitions = {".X", ".."}}, "in row 1, column 2 runs through 'A'"},
      {{.grid = {"..", "AA"}, .goal = Grid{"AA", ".."}, .partitions = {"R.", ".."}},
       "through the goal of 'A'"},
  };
  for (const auto& bad : cases)
    EXPECT_PRED_FORMAT2(::testing::IsSubstring, bad.second, errorOf([&] { solveShop(bad.first); }));
  for (const double seconds : {-1.0, std::nan("")})
    EXPECT_EQ(errorOf([&] { solveShop({.grid = two}, {.time = Seconds(seconds)}); }),
              "The time limit must be 0 or more.");
}

TEST(Library, SolvesADelivery) {
  const Grid map{"SB...", "WWWW.", ".EB.."};
  EXPECT_EQ(solveDelivery(map).route, "RBRRRDDLLBL");
  EXPECT_EQ(solveDelivery(map).cost, 13);
  EXPECT_EQ(solveDelivery({"SWE"}).outcome, Outcome::impossible);
  EXPECT_EQ(solveDelivery(map, {.memoryBytes = 1}).stoppedBy, StopCause::memory);
  EXPECT_EQ(solveDelivery(map, {.cancelled = [] { return true; }}).stoppedBy, StopCause::cancelled);
  EXPECT_EQ(errorOf([] { solveDelivery({"S?E"}); }), "The map has '?' in row 1, column 2, which is no cell.");
  EXPECT_EQ(errorOf([] { solveDelivery({"S.."}); }), "The map must have one start and one end.");
}

TEST(Library, SolvesTheClocks) {
  EXPECT_EQ(solveClocks({3, 1, 0, 1, 1, 2, 0, 2, 0}), (std::vector{1, 5, 5}));
  EXPECT_EQ(errorOf([] { solveClocks({0, 0, 0, 12}); }),
            "The dial in row 2, column 1 is 12, but a dial is 0 to 3 quarter turns past twelve.");
}

}  // namespace
}  // namespace heist
