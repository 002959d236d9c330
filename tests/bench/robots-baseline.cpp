// The usual solver of Ricochet Robots: iterative deepening with a transposition table, bounded by the slides
// that the lead would need if it could stop anywhere.
//
// The input is the board's side, the goal's cell, the number of robots and their cells, the lead first, and
// then one character for each cell: R, B, X or a dot. The output is the cost and the milliseconds, or -2 for
// the cost if the seconds given as the argument have run out.
#include <algorithm>
#include <array>
#include <chrono>
#include <cstdint>
#include <iostream>
#include <string>
#include <vector>

namespace {

constexpr int kTableBits = 26;
constexpr int kMostRobots = 7;
constexpr int kUnreached = 255;
using Robots = std::array<std::uint8_t, kMostRobots>;
using Clock = std::chrono::steady_clock;

struct Search {
  int side = 0;
  int robots = 0;
  std::array<int, 4> strides{};
  // By cell and direction, where a slide ends on an empty board.
  std::vector<std::array<int, 4>> ends;
  std::vector<int> bounds;
  // A position, and in the low byte the most slides with which it has failed. Newer ones overwrite older.
  std::vector<std::uint64_t> table;
  Clock::time_point deadline;
  std::uint64_t visits = 0;
  bool gaveUp = false;

  void readPartitions(const std::string& marks) {
    strides = {-side, side, -1, 1};
    const auto has = [&](int cell, char mark) { return marks[cell] == mark || marks[cell] == 'X'; };
    const auto stops = [&](int cell) {
      return std::array{cell < side || has(cell - side, 'B'), cell >= side * (side - 1) || has(cell, 'B'),
                        cell % side == 0 || has(cell - 1, 'R'), cell % side == side - 1 || has(cell, 'R')};
    };
    ends.resize(marks.size());
    for (int cell = 0; cell < side * side; ++cell) {
      for (int way = 0; way < 4; ++way) {
        for (ends[cell][way] = cell; !stops(ends[cell][way])[way];) ends[cell][way] += strides[way];
      }
    }
  }

  void aimAt(int goal) {
    bounds.assign(ends.size(), kUnreached);
    bounds[goal] = 0;
    std::vector<int> queue{goal};
    for (std::size_t next = 0; next < queue.size(); ++next) {
      for (int way = 0; way < 4; ++way) {
        for (int cell = queue[next]; cell != ends[cell][way];) {
          cell += strides[way];
          if (bounds[cell] != kUnreached) continue;
          bounds[cell] = bounds[queue[next]] + 1;
          queue.push_back(cell);
        }
      }
    }
  }

  [[nodiscard]] int slide(const Robots& cells, int from, int way) const {
    int end = ends[from][way];
    for (int other = 0; other < robots; ++other) {
      const int cell = cells[other];
      const bool isAhead = way % 2 == 1 ? cell > from && cell <= end : cell < from && cell >= end;
      if (isAhead && ends[cell][way] == ends[from][way]) end = cell - strides[way];
    }
    return end;
  }

  bool isNew(Robots cells, int slides) {
    std::sort(cells.begin() + 1, cells.begin() + robots);
    std::uint64_t key = 0;
    for (const std::uint8_t cell : cells) key = key << 8 | cell;
    std::uint64_t& entry = table[key * 0x9E3779B97F4A7C15ULL >> (64 - kTableBits)];
    if (entry >> 8 == key && static_cast<int>(entry % 256) >= slides) return false;
    entry = key << 8 | slides;
    return true;
  }

  bool solves(const Robots& cells, int slides) {
    const int bound = bounds[cells[0]];
    if (bound == 0 || bound > slides) return bound == 0;
    if (++visits % 65536 == 0) gaveUp = Clock::now() > deadline;
    // With nothing to spare only the lead may move, and that is too quick a search to be worth a look-up.
    if (gaveUp || (bound < slides && !isNew(cells, slides))) return false;
    for (int robot = 0; robot < (bound < slides ? robots : 1); ++robot) {
      for (int way = 0; way < 4; ++way) {
        Robots after = cells;
        after[robot] = static_cast<std::uint8_t>(slide(cells, cells[robot], way));
        if (after[robot] != cells[robot] && solves(after, slides - 1)) return true;
      }
    }
    return false;
  }
};

}  // namespace

int main(int, char** arguments) {
  Search search;
  int goal = 0;
  Robots cells{};
  std::string marks;
  std::cin >> search.side >> goal >> search.robots;
  for (int robot = 0, cell = 0; robot < search.robots && std::cin >> cell; ++robot)
    cells.at(robot) = static_cast<std::uint8_t>(cell);
  std::cin >> marks;
  search.table.resize(std::size_t{1} << kTableBits);

  const auto started = Clock::now();
  search.deadline = started + std::chrono::seconds(std::stoi(arguments[1]));
  search.readPartitions(marks);
  search.aimAt(goal);
  int cost = 0;
  while (!search.gaveUp && !search.solves(cells, cost)) ++cost;
  const std::chrono::duration<double, std::milli> taken = Clock::now() - started;
  std::cout << (search.gaveUp ? -2 : cost) << ' ' << taken.count() << '\n';
}
