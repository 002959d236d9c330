#pragma once

#include <array>
#include <bit>
#include <cstdint>

#include "shop/model/model.hpp"

namespace heist {

// A set of cells, stored both by rows and by columns, so that any row or column is one word.
struct CellLines {
  CellSet byRow;
  CellSet byColumn;

  void add(Place cell) {
    byRow.add(cell);
    byColumn.add({cell.column, cell.row});
  }
  // The row or column in which a slide from this cell runs.
  [[nodiscard]] std::uint32_t lineOf(Place cell, Direction direction) const {
    return isVertical(direction) ? byColumn.rows[cell.column] : byRow.rows[cell.row];
  }
};

// Says where a robot's slides end, without following them cell by cell. It is made from the table of the
// robot's kind, so it knows of every wall, partition, gate and rail.
class RobotSlides {
 public:
  RobotSlides(const Model& model, PieceIndex piece) {
    model.require({.robots = true});
    const Kind& kind = model.kind(piece);
    for (Spot spot = 0; spot < kind.spots(); ++spot) {
      spots_[kind.places[spot].index()] = spot;
      for (const Direction direction : kDirections) {
        if (kind.next[spot][direction] == kNoSpot) stops_[direction].add(kind.places[spot]);
      }
    }
  }

  // How many cells the robot slides. `robots` may include the robot itself.
  [[nodiscard]] int length(Place from, Direction direction, const CellLines& robots) const {
    const int along = isVertical(direction) ? from.row : from.column;
    const std::uint32_t stops = stops_[direction].lineOf(from, direction);
    const std::uint32_t brakes = robots.lineOf(from, direction);
    if (direction == kDown || direction == kRight) return std::countr_zero((stops | brakes >> 1) >> along);
    return std::countl_zero((stops | brakes << 1) << (kMostSide - 1 - along));
  }
  // For each of `cells` that a slide of this length enters, calls `visit` with its distance from `from`.
  template <class Visit>
  static void forEachAhead(Place from, Direction direction, int length, const CellLines& cells,
                           const Visit& visit) {
    const int along = isVertical(direction) ? from.row : from.column;
    const bool rises = direction == kDown || direction == kRight;
    const std::uint32_t way = (bitAt<std::uint32_t>(length) - 1) << (rises ? along + 1 : along - length);
    for (std::uint32_t met = cells.lineOf(from, direction) & way; met != 0;) {
      const int at = takeLowest(met);
      visit(rises ? at - along : along - at);
    }
  }
  // The spot that is `pushes` cells from `from`. The robot must be able to stand there.
  [[nodiscard]] Spot spotAfter(Place from, Direction direction, int pushes) const {
    constexpr std::array kStrides{-kMostSide, kMostSide, -1, 1};
    return spots_[from.index() + pushes * kStrides[direction]];
  }
  [[nodiscard]] Spot endOf(Place from, Direction direction, const CellLines& robots) const {
    return spotAfter(from, direction, length(from, direction, robots));
  }

 private:
  // For each direction, the cells from which it could not be pushed on an empty floor.
  std::array<CellLines, 4> stops_;
  std::array<Spot, kMostCells> spots_{};
};

}  // namespace heist
