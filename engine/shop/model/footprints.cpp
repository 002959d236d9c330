#include "shop/model/footprints.hpp"

#include <algorithm>
#include <bit>

namespace heist {
namespace {

constexpr int kWordBits = 64;
// In place of a direction: the cells that the piece stands on.
constexpr int kCovered = 4;

template <class Visit>
void forCellsNear(const Kind& kind, Spot spot, const Visit& visit) {
  if (spot == kind.gone) return;
  for (const Place offset : kind.shape.cells) visit(kCovered, kind.places[spot] + offset);
  for (const Direction direction : kDirections) {
    if (kind.next[spot][direction] == kNoSpot) continue;
    kind.forCellsEntered(spot, direction, [&](int cell) { visit(direction, Place::at(cell)); });
  }
}

Footprints makeFootprints(const Shop& shop, const Kind& kind) {
  std::array<int, kMostSide> floorAbove{};
  for (int row = 1; row < shop.rows; ++row)
    floorAbove[row] = floorAbove[row - 1] + shop.columns - std::popcount(shop.walls.rows[row - 1]);
  const auto bitOf = [&](Place cell) {
    return floorAbove[cell.row] + std::popcount(~shop.walls.rows[cell.row] & ((1U << cell.column) - 1));
  };

  Footprints prints;
  prints.stands.resize(kind.places.size());
  for (Spot spot = 0; spot < kind.spots() && spot != kind.gone; ++spot) {
    int first = kMostCells;
    int last = 0;
    forCellsNear(kind, spot, [&](int, Place cell) {
      first = std::min(first, bitOf(cell) / kWordBits);
      last = std::max(last, bitOf(cell) / kWordBits);
    });
    prints.stands[spot].firstWord = static_cast<std::uint8_t>(first);
    prints.span = std::max(prints.span, last - first + 1);
    for (const Direction direction : kDirections) {
      if (kind.next[spot][direction] != kNoSpot) prints.stands[spot].pushable |= 1U << direction;
    }
  }
  prints.words.resize(kind.places.size() * prints.span);
  for (Spot spot = 0; spot < kind.spots(); ++spot) {
    forCellsNear(kind, spot, [&](int part, Place cell) {
      const int bit = bitOf(cell);
      auto& word = prints.words[spot * prints.span + bit / kWordBits - prints.stands[spot].firstWord];
      (part == kCovered ? word.covered : word.entered[part]) |= bitAt<std::uint64_t>(bit % kWordBits);
    });
  }
  return prints;
}

}  // namespace

const Footprints& Footprints::of(const Shop& shop, const Kind& kind) {
  if (!kind.footprints) kind.footprints = std::make_shared<const Footprints>(makeFootprints(shop, kind));
  return *kind.footprints;
}

}  // namespace heist
