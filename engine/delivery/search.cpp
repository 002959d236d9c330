#include "delivery/search.hpp"

#include <algorithm>
#include <array>
#include <cstdint>
#include <limits>

namespace heist::delivery {
namespace {

// Twice the cell's index, plus 1 if the courier is loaded.
using Position = std::uint16_t;

constexpr int kUnreached = std::numeric_limits<int>::max();

struct Arrival {
  int minutes = kUnreached;
  Position from = 0;
  Action by = Action::up;
};

// Dial's bucket queue. Every waiting position is due within the longest action, so a short ring of buckets is
// enough.
class BucketRing {
 public:
  BucketRing(MemoryBudget& budget, int positions) : items_(budget, kBuckets * positions), room_(positions) {}

  explicit operator bool() const { return static_cast<bool>(items_); }
  [[nodiscard]] bool empty() const { return sizes_ == std::array<int, kBuckets>{}; }

  // A position is pushed only when its time falls, so no bucket holds it twice.
  void push(int minute, Position position) {
    const int bucket = minute % kBuckets;
    items_[bucket * room_ + sizes_[bucket]++] = position;
  }

  std::optional<Position> pop(int minute) {
    const int bucket = minute % kBuckets;
    if (sizes_[bucket] == 0) return std::nullopt;
    return items_[bucket * room_ + --sizes_[bucket]];
  }

 private:
  static constexpr int kBuckets = kLongestAction + 1;

  Buffer<Position> items_;
  int room_;
  std::array<int, kBuckets> sizes_{};
};

Position positionOf(const Map& map, const Courier& courier) {
  return static_cast<Position>(2 * (courier.row * map.columns() + courier.column) + (courier.loaded ? 1 : 0));
}

Courier courierAt(const Map& map, Position position) {
  const int cell = position / 2;
  return {cell / map.columns(), cell % map.columns(), position % 2 == 1};
}

void spread(const Map& map, Boxes boxes, BucketRing& queue, Buffer<Arrival>& arrivals) {
  for (int minute = 0; !queue.empty(); ++minute) {
    while (const auto position = queue.pop(minute)) {
      if (arrivals[*position].minutes != minute) continue;
      const Courier courier = courierAt(map, *position);
      for (const Action action : kActions) {
        if (action == Action::box && boxes == Boxes::ignored) continue;
        const auto taken = map.take(courier, action);
        const auto* step = std::get_if<Step>(&taken);
        if (step == nullptr) continue;
        const Position next = positionOf(map, step->after);
        if (minute + step->minutes >= arrivals[next].minutes) continue;
        arrivals[next] = {minute + step->minutes, *position, action};
        queue.push(minute + step->minutes, next);
      }
    }
  }
}

std::vector<Action> traceBack(const Buffer<Arrival>& arrivals, Position goal) {
  std::vector<Action> route;
  for (Position at = goal; arrivals[at].minutes > 0; at = arrivals[at].from) route.push_back(arrivals[at].by);
  std::ranges::reverse(route);
  return route;
}

}  // namespace

std::optional<ShortestPaths> findShortestPaths(const Map& map, const Courier& from, Boxes boxes,
                                               MemoryBudget& budget) {
  const int positions = 2 * map.cellCount();
  Buffer<Arrival> arrivals(budget, positions);
  BucketRing queue(budget, positions);
  if (!arrivals || !queue) return std::nullopt;

  std::fill_n(arrivals.data(), positions, Arrival{});
  arrivals[positionOf(map, from)].minutes = 0;
  queue.push(0, positionOf(map, from));
  spread(map, boxes, queue, arrivals);

  ShortestPaths found;
  for (int position = 0; position < positions; ++position) {
    if (arrivals[position].minutes == kUnreached) continue;
    ++found.positions;
    if (found.cells.empty() || found.cells.back() != position / 2) found.cells.push_back(position / 2);
  }
  const Position goal = positionOf(map, map.goal());
  if (arrivals[goal].minutes != kUnreached) {
    found.route = traceBack(arrivals, goal);
    found.minutes = arrivals[goal].minutes;
  }
  return found;
}

}  // namespace heist::delivery
