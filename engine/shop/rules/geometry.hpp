#pragma once

#include <algorithm>
#include <array>
#include <cstdint>
#include <vector>

#include "support/bits.hpp"

namespace heist {

inline constexpr int kMostSide = 32;
inline constexpr int kMostCells = kMostSide * kMostSide;
inline constexpr int kMostPieces = 128;

// Opposite directions differ in the lowest bit.
enum Direction : std::uint8_t { kUp, kDown, kLeft, kRight };
inline constexpr std::array kDirections{kUp, kDown, kLeft, kRight};
constexpr Direction opposite(Direction direction) { return static_cast<Direction>(direction ^ 1); }
constexpr bool isVertical(Direction direction) { return direction <= kDown; }

// A cell. The place of a piece is the top left corner of its bounding box.
struct Place {
  int row = 0;
  int column = 0;

  bool operator==(const Place&) const = default;
  Place operator+(Place other) const { return {row + other.row, column + other.column}; }
  static Place at(int index) { return {index / kMostSide, index % kMostSide}; }
  [[nodiscard]] int index() const { return row * kMostSide + column; }
  [[nodiscard]] Place moved(Direction direction) const {
    constexpr std::array<Place, 4> kOffsets{{{-1, 0}, {1, 0}, {0, -1}, {0, 1}}};
    return *this + kOffsets[direction];
  }
};

// Where a piece is once it has left by a door.
inline constexpr Place kOutside{kMostSide, 0};

struct Shape {
  // Relative to the top left corner, in reading order.
  std::vector<Place> cells;
  // The same cells: bit c of rows[r] is row r, column c.
  std::vector<std::uint32_t> rows;
  int width = 0;

  bool operator==(const Shape& other) const { return rows == other.rows; }
  [[nodiscard]] int height() const { return sizeOf(rows); }
  [[nodiscard]] bool has(Place cell) const {
    return cell.row >= 0 && cell.column >= 0 && cell.row < height() && cell.column < width &&
           (rows[cell.row] >> cell.column & 1U) != 0;
  }
};

struct CellSet {
  std::array<std::uint32_t, kMostSide> rows{};

  bool operator==(const CellSet&) const = default;
  [[nodiscard]] bool has(Place cell) const { return (rows[cell.row] >> cell.column & 1U) != 0; }
  void add(Place cell) { rows[cell.row] |= 1U << cell.column; }

  CellSet operator|(CellSet other) const {
    for (int row = 0; row < kMostSide; ++row) other.rows[row] |= rows[row];
    return other;
  }
  [[nodiscard]] CellSet withNeighbours() const {
    CellSet wider;
    for (int row = 0; row < kMostSide; ++row) {
      const std::uint32_t beside = rows[row] | rows[row] << 1 | rows[row] >> 1;
      wider.rows[row] = beside | rows[std::max(row - 1, 0)] | rows[std::min(row + 1, kMostSide - 1)];
    }
    return wider;
  }
  [[nodiscard]] bool empty() const { return !meets(*this); }
  [[nodiscard]] bool meets(const CellSet& other) const {
    std::uint32_t shared = 0;
    for (int row = 0; row < kMostSide; ++row) shared |= rows[row] & other.rows[row];
    return shared != 0;
  }
  [[nodiscard]] int size() const {
    int cells = 0;
    for (const std::uint32_t row : rows) cells += std::popcount(row);
    return cells;
  }

  // In the next three, the shape must lie within 32 by 32 or be at kOutside, where it covers nothing.
  void add(const Shape& shape, Place place) {
    if (place.row == kOutside.row) return;
    for (int row = 0; row < shape.height(); ++row) rows[place.row + row] |= shape.rows[row] << place.column;
  }
  void toggle(const Shape& shape, Place place) {
    if (place.row == kOutside.row) return;
    for (int row = 0; row < shape.height(); ++row) rows[place.row + row] ^= shape.rows[row] << place.column;
  }
  [[nodiscard]] bool overlaps(const Shape& shape, Place place) const {
    if (place.row == kOutside.row) return false;
    std::uint32_t shared = 0;
    for (int row = 0; row < shape.height(); ++row)
      shared |= rows[place.row + row] >> place.column & shape.rows[row];
    return shared != 0;
  }
};

}  // namespace heist
