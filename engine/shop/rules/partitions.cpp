#include "shop/rules/partitions.hpp"

#include <algorithm>

namespace heist {

void Partitions::add(Place cell, Direction side) {
  (side == kRight ? right_ : below_).add(cell);
  empty_ = false;
}

bool Partitions::has(Place cell, Direction side) const {
  if (side == kUp || side == kLeft) cell = cell.moved(side);
  if (std::min(cell.row, cell.column) < 0 || std::max(cell.row, cell.column) >= kMostSide) return false;
  return (isVertical(side) ? below_ : right_).has(cell);
}

bool Partitions::cuts(const Shape& shape, Place place) const {
  return !empty_ && std::ranges::any_of(shape.cells, [&](Place cell) {
    return (shape.has(cell.moved(kRight)) && has(place + cell, kRight)) ||
           (shape.has(cell.moved(kDown)) && has(place + cell, kDown));
  });
}

bool Partitions::stopsPush(const Shape& shape, Place from, Direction direction) const {
  const auto crosses = [&](Place cell) { return has(from + cell, direction); };
  return !empty_ && (std::ranges::any_of(shape.cells, crosses) || cuts(shape, from.moved(direction)));
}

bool Partitions::stopsExit(const Shape& shape, Place from, Direction direction) const {
  for (int pushes = 0; pushes < kMostSide && !empty_; ++pushes, from = from.moved(direction)) {
    if (stopsPush(shape, from, direction)) return true;
  }
  return false;
}

}  // namespace heist
