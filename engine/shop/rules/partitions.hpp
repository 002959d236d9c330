#pragma once

#include "shop/rules/geometry.hpp"

namespace heist {

// Thin walls between cells. No cell of a piece may cross one, and no piece may stand with one between two of
// its own cells. Both rules are symmetric, so a push that they allow can be taken back.
class Partitions {
 public:
  bool operator==(const Partitions&) const = default;

  // `side` is kRight or kDown.
  void add(Place cell, Direction side);
  [[nodiscard]] bool empty() const { return empty_; }
  // The cell may lie outside the shop.
  [[nodiscard]] bool has(Place cell, Direction side) const;

  // Whether a partition runs between two cells of a piece at this place.
  [[nodiscard]] bool cuts(const Shape& shape, Place place) const;
  [[nodiscard]] bool stopsPush(const Shape& shape, Place from, Direction direction) const;
  // Whether a partition stops a piece anywhere on its straight way out of the shop.
  [[nodiscard]] bool stopsExit(const Shape& shape, Place from, Direction direction) const;

 private:
  CellSet right_;
  CellSet below_;
  bool empty_ = true;
};

}  // namespace heist
