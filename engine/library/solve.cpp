#include <string_view>

#include "clocks/clocks.hpp"
#include "delivery/search.hpp"
#include "library/checks.hpp"

namespace heist {
namespace {

// In the order of delivery::Terrain and delivery::Action.
constexpr std::string_view kTerrainLetters = ".WBSE";
constexpr std::string_view kActionLetters = "UDLRB";

delivery::Map checkedMap(const Grid& grid) {
  checkGrid(grid, "map", delivery::kMostSide,
            [](char cell) { return kTerrainLetters.find(cell) != std::string_view::npos; });
  std::vector<int> cells;
  for (const std::string& row : grid) {
    for (const char cell : row) cells.push_back(static_cast<int>(kTerrainLetters.find(cell)));
  }
  const auto made = delivery::Map::make(sizeOf(grid[0]), cells);
  if (const auto* fault = std::get_if<std::string>(&made)) fail(*fault);
  return std::get<delivery::Map>(made);
}

}  // namespace

int leastPushes(const std::vector<std::string>& plan) {
  ShopSearch search(ShopPlan{.grid = plan});
  const ShopAnswer& answer = search.run();
  if (answer.outcome != Outcome::optimal && answer.outcome != Outcome::impossible) {
    fail<std::runtime_error>(std::string(answer.stoppedBy == StopCause::time ? "The time" : "The memory") +
                             " limit stopped the proof; at least " + std::to_string(answer.lowerBound) +
                             " pushes are needed. solveShop takes higher limits.");
  }
  // It counts the steps instead of returning the cost, because only the steps are checked by replay.
  return answer.cost ? sizeOf(search.steps()) : -1;
}

ShopResult solveShop(const ShopPlan& plan, const Limits& limits) {
  ShopSearch search(plan);
  return {search.run(limits), search.steps()};
}

DeliveryResult solveDelivery(const Grid& map, const Limits& limits) {
  const delivery::Map checked = checkedMap(map);
  checkLimits(limits);
  DeliveryResult result;
  // The largest map takes less time than one step of a shop's search, so it is never stopped halfway.
  if (limits.cancelled && limits.cancelled()) {
    result.stoppedBy = StopCause::cancelled;
    return result;
  }
  MemoryBudget budget;
  budget.setLimit(limits.memoryBytes);
  const auto found = delivery::findShortestPaths(checked, checked.start(), delivery::Boxes::used, budget);
  result.peakBytes = budget.peak();
  if (!found) {
    result.stoppedBy = StopCause::memory;
    return result;
  }
  result.positions = found->positions;
  result.outcome = found->route ? Outcome::optimal : Outcome::impossible;
  if (!found->route) return result;
  result.cost = result.lowerBound = found->minutes;
  for (const delivery::Action action : *found->route)
    result.route += kActionLetters[static_cast<int>(action)];
  return result;
}

std::vector<int> solveClocks(const std::array<int, 9>& quarters) {
  for (int dial = 0; dial < clocks::kDials; ++dial) {
    if (quarters[dial] < 0 || quarters[dial] >= clocks::kQuarters) {
      fail("The dial" + whereIs({dial / 3, dial % 3}) + " is " + std::to_string(quarters[dial]) +
           ", but a dial is 0 to 3 quarter turns past twelve.");
    }
  }
  return clocks::solve(quarters);
}

}  // namespace heist
