#pragma once

#include <array>
#include <cstdint>

#include "shop/model/model.hpp"
#include "support/wide_bits.hpp"

namespace heist {

// Moves one piece from many places at once. `Places` is a word or WideBits, with a bit for each place in
// reading order, so that a push is a shift.
template <class Places>
struct FloodFill {
  struct Flood {
    Places region;
    // The places that are one push beyond the region. All of them are blocked.
    Places rim;
    int rounds;
  };

  int columns = 0;
  // For each direction, the places from which a push leads to another place of the set.
  std::array<Places, 4> pushable{};

  // Where one push leads on an empty floor.
  [[nodiscard]] Places pushed(const Places& region, Direction direction) const {
    const int shift = isVertical(direction) ? columns : 1;
    const Places movers = region & pushable[direction];
    return direction == kUp || direction == kLeft ? movers >> shift : movers << shift;
  }
  [[nodiscard]] Places pushed(const Places& region) const {
    return pushed(region, kUp) | pushed(region, kDown) | pushed(region, kLeft) | pushed(region, kRight);
  }
  // Adds to the region every place that a slide in this direction reaches over `free` places.
  [[nodiscard]] Places slid(Places region, const Places& free, Direction direction) const {
    for (Places front = region; front; region = region | front) front = pushed(front, direction) & free;
    return region;
  }
  // Adds to the region every place that any number of pushes reach over `free` places.
  [[nodiscard]] Flood flood(Places region, const Places& free) const {
    for (int rounds = 1;; ++rounds) {
      const Places beyond = pushed(region) & ~region;
      if (!(beyond & free)) return {region, beyond, rounds};
      region = region | (beyond & free);
    }
  }
  // Adds to the region every place that it reaches at a cost of 1 over `free` places.
  [[nodiscard]] Places spread(const Places& region, const Places& free, Count count) const {
    if (count == Count::pushes) return region | (pushed(region) & free);
    if (count == Count::moves) return flood(region, free).region;
    return slid(region, free, kUp) | slid(region, free, kDown) | slid(region, free, kLeft) |
           slid(region, free, kRight);
  }
};

// A rectangle of the places where a piece's corner may be.
struct Window {
  Place corner;
  int rows = 0;
  int columns = 0;

  // The window that holds every place of the piece.
  static Window of(const Model& model, PieceIndex piece) {
    return {{},
            model.shop().rows - model.shape(piece).height() + 1,
            model.shop().columns - model.shape(piece).width + 1};
  }
  [[nodiscard]] int size() const { return rows * columns; }
};

// A FloodFill for one of a model's pieces, within a window.
template <class Places>
class PieceFlood : public FloodFill<Places> {
 public:
  PieceFlood(const Model& model, PieceIndex piece) : PieceFlood(model, piece, Window::of(model, piece)) {}
  PieceFlood(const Model& model, PieceIndex piece, Window window);

  // -1 for a place that is not in the window.
  [[nodiscard]] int bitOf(Place place) const {
    const int row = place.row - window_.corner.row;
    const int column = place.column - window_.corner.column;
    const bool isIn = row >= 0 && row < window_.rows && column >= 0 && column < window_.columns;
    return isIn ? row * window_.columns + column : -1;
  }
  [[nodiscard]] Place placeOf(int bit) const {
    return window_.corner + Place{bit / window_.columns, bit % window_.columns};
  }
  // Empty for a spot that is not in the window.
  [[nodiscard]] Places only(Spot spot) const {
    Places places{};
    if (const int bit = bitOf(kind_->places[spot]); bit >= 0) addBits(places, bit, 1);
    return places;
  }

  [[nodiscard]] const Places& spots() const { return spots_; }
  // The goal spots. For a piece without a goal that is every spot, and for a piece with a door it is the
  // spots from which one push takes it out.
  [[nodiscard]] const Places& goals() const { return goals_; }
  // The spots at which the piece would cover any of these cells, or of this other piece.
  [[nodiscard]] Places blockedBy(const CellSet& cells) const;
  [[nodiscard]] Places blockedBy(const Kind& other, Spot spot) const;
  // The `free` spots from which one move takes the piece out of the window, by a door or otherwise.
  [[nodiscard]] Places leavingAmong(const CellSet& furniture, const Places& free, Count count) const;

 private:
  const Kind* kind_;
  Window window_;
  Places spots_{};
  Places goals_{};
  // For each direction, the spots from which a push leads out of the window.
  std::array<Places, 4> leaving_{};
};

// Calls `use<Places>()` with the smallest of a few types that holds so many places.
template <class Use>
auto withPlaces(int places, const Use& use) {
  if (places <= 2 * 64) return use.template operator()<WideBits<2>>();
  if (places <= 8 * 64) return use.template operator()<WideBits<8>>();
  return use.template operator()<WideBits<kMostCells / 64>>();
}

}  // namespace heist
