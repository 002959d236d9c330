#pragma once

#include <optional>
#include <vector>

#include "delivery/map.hpp"
#include "support/memory.hpp"

namespace heist::delivery {

enum class Boxes : bool { ignored, used };

struct ShortestPaths {
  // A quickest route, if there is any.
  std::optional<std::vector<Action>> route;
  int minutes = 0;
  // Pairs of cell and cargo that can be reached.
  int positions = 0;
  // The cells that can be reached, by their index in reading order.
  std::vector<int> cells;
};

// Dijkstra's search over cell and cargo, from a place where the courier can stand. The largest map has 8192
// positions, so it visits all of them in one call. Returns nothing if the budget cannot hold its tables.
std::optional<ShortestPaths> findShortestPaths(const Map& map, const Courier& from, Boxes boxes,
                                               MemoryBudget& budget);

}  // namespace heist::delivery
