#include <gtest/gtest.h>

#include <algorithm>
#include <random>
#include <string>
#include <string_view>

#include "delivery/search.hpp"

namespace heist::delivery {
namespace {

using Rows = std::vector<std::string>;

std::variant<Map, std::string> tryMap(const Rows& rows) {
  std::vector<int> cells;
  for (const std::string& row : rows) {
    for (const char cell : row) cells.push_back(static_cast<int>(std::string_view(".WBSE").find(cell)));
  }
  return Map::make(static_cast<int>(rows[0].size()), cells);
}

Map mapOf(const Rows& rows) { return std::get<Map>(tryMap(rows)); }

ShortestPaths pathsOf(const Rows& rows, Boxes boxes = Boxes::used) {
  MemoryBudget budget;
  const Map map = mapOf(rows);
  return findShortestPaths(map, map.start(), boxes, budget).value_or(ShortestPaths{});
}

// Bellman and Ford's method, with rules of its own. -1 if there is no route.
int naiveMinutes(const Rows& rows) {
  constexpr int kFar = 1 << 20;
  const int width = static_cast<int>(rows[0].size()) + 2;
  std::string cells(width, 'W');
  for (const std::string& row : rows) cells += 'W' + row + 'W';
  cells += std::string(width, 'W');
  std::vector<int> loaded(cells.size(), kFar);
  std::vector<int> empty(cells.size(), kFar);
  loaded[cells.find('S')] = 0;
  for (std::size_t round = 0; round < 2 * cells.size(); ++round) {
    for (int cell = 0; cell < std::ssize(cells); ++cell) {
      if (cells[cell] == 'W') continue;
      for (const int from : {cell - 1, cell + 1, cell - width, cell + width}) {
        loaded[cell] = std::min(loaded[cell], loaded[from] + 2);
        empty[cell] = std::min(empty[cell], empty[from] + 1);
      }
      if (cells[cell] != 'B') continue;
      loaded[cell] = std::min(loaded[cell], empty[cell] + 1);
      empty[cell] = std::min(empty[cell], loaded[cell] + 1);
    }
  }
  return loaded[cells.find('E')] < kFar ? loaded[cells.find('E')] : -1;
}

Rows randomRows(std::mt19937& random) {
  const std::size_t height = 1 + random() % 7;
  const std::size_t width = 2 + random() % 9;
  std::string cells;
  while (cells.size() < height * width) cells += ".....WWB"[random() % 8];
  const std::size_t start = random() % cells.size();
  cells[start] = 'S';
  cells[(start + 1 + random() % (cells.size() - 1)) % cells.size()] = 'E';
  Rows rows;
  for (std::size_t row = 0; row < height; ++row) rows.push_back(cells.substr(row * width, width));
  return rows;
}

TEST(Delivery, BoxesSaveTimeOnALongStretch) {
  EXPECT_EQ(pathsOf({"SB.....BE"}).minutes, 12);
  EXPECT_EQ(pathsOf({"SB.....BE"}, Boxes::ignored).minutes, 16);
}

TEST(Delivery, TheEndIsCrossedEmptyHandedToFetchTheCargo) {
  EXPECT_EQ(pathsOf({"SB........EB"}).minutes, 16);
}

TEST(Delivery, AnIslandHasNoRoute) {
  const ShortestPaths found = pathsOf({"SBW.", ".WBE"});
  EXPECT_FALSE(found.route);
  EXPECT_EQ(found.cells, (std::vector{0, 1, 4}));
  EXPECT_EQ(found.positions, 6);
}

TEST(Delivery, EachObstacleIsNamed) {
  const Map map = mapOf({"SW", ".E"});
  EXPECT_EQ(std::get<Obstacle>(map.take(map.start(), Action::up)), Obstacle::edge);
  EXPECT_EQ(std::get<Obstacle>(map.take(map.start(), Action::right)), Obstacle::water);
  EXPECT_EQ(std::get<Obstacle>(map.take(map.start(), Action::box)), Obstacle::noBox);
  EXPECT_EQ(std::get<Obstacle>(map.take(map.goal(), Action::left)), Obstacle::delivered);
}

TEST(Delivery, RandomMapsAgreeWithANaiveSolverAndTheirRoutesReplay) {
  std::mt19937 random(1);
  for (int trial = 0; trial < 1000; ++trial) {
    const Rows rows = randomRows(random);
    const ShortestPaths found = pathsOf(rows);
    ASSERT_EQ(found.route ? found.minutes : -1, naiveMinutes(rows)) << testing::PrintToString(rows);
    if (!found.route) continue;

    const Map map = mapOf(rows);
    Courier courier = map.start();
    int minutes = 0;
    for (const Action action : *found.route) {
      const Step step = std::get<Step>(map.take(courier, action));
      courier = step.after;
      minutes += step.minutes;
    }
    ASSERT_EQ(courier, map.goal());
    ASSERT_EQ(minutes, found.minutes);
  }
}

TEST(Delivery, TheLargestMapIsSolvedUnlessMemoryIsShort) {
  Rows rows(kMostSide, std::string(kMostSide, 'B'));
  rows.front().front() = 'S';
  rows.back().back() = 'E';
  EXPECT_EQ(pathsOf(rows).minutes, 2 + 1 + 124 + 1 + 2);

  MemoryBudget budget;
  budget.setLimit(1000);
  const Map map = mapOf(rows);
  EXPECT_FALSE(findShortestPaths(map, map.start(), Boxes::used, budget));
}

TEST(Delivery, FaultyMapsAreRefused) {
  for (const Rows& rows : std::vector<Rows>{
           {""}, {"S."}, {"SEE"}, {"S?E"}, {"SE", "."}, {"SE" + std::string(kMostSide - 1, '.')}}) {
    EXPECT_TRUE(std::holds_alternative<std::string>(tryMap(rows))) << rows[0];
  }
}

}  // namespace
}  // namespace heist::delivery
