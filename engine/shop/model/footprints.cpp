#include "shop/model/footprints.hpp"

#include <algorithm>
#include <bit>

namespace heist {
namespace {

constexpr int kWordBits = 64;
// Passed in place of a direction, for the cells that the piece covers.
constexpr int kCovered = 4;

template <class Visit>
void forCellsNear(const Kind& kind, Spot spot, const Visit& visit) {
  if (!kind.isOnFloor(spot)) return;
  for (const Place offset : kind.shape.cells) visit(kCovered, kind.places[spot] + offset);
  for (const Direction direction : kDirections) {
    if (kind.next[spot][direction] == kNoSpot) continue;
    kind.forCellsEntered(spot, direction, [&](int cell) { visit(direction, Place::at(cell)); });
  }
}

// Whether two pushes at right angles reach a spot in one order, but a partition stops the other order.
bool isOrderForced(const Kind& kind, Spot spot) {
  const auto pushed = [&](Spot from, Direction direction) {
    return from == kNoSpot || !kind.isOnFloor(kind.next[from][direction]) ? kNoSpot
                                                                          : kind.next[from][direction];
  };
  for (const Direction vertical : {kUp, kDown}) {
    for (const Direction horizontal : {kLeft, kRight}) {
      const Spot above = pushed(spot, vertical);
      const Spot beside = pushed(spot, horizontal);
      if (above != kNoSpot && beside != kNoSpot && pushed(above, horizontal) != pushed(beside, vertical))
        return true;
    }
  }
  return false;
}

Footprints::Word pushesFrom(const Kind& kind, Spot spot) {
  Footprints::Word word;
  for (const Direction direction : kDirections) {
    const Spot to = kind.next[spot][direction];
    word.next[direction] = to == kNoSpot ? spot : to;
    word.entered[direction] = to == kNoSpot ? ~std::uint64_t{0} : 0;
    if (to == kNoSpot) continue;
    word.pushable |= 1U << direction;
    if (!kind.isOnFloor(to)) word.commutes = 0;
  }
  return word;
}

}  // namespace

Footprints::Footprints(const Shop& shop, const Kind& kind) {
  std::array<int, kMostSide> floorAbove{};
  for (int row = 1; row < shop.rows; ++row)
    floorAbove[row] = floorAbove[row - 1] + shop.columns - std::popcount(shop.walls.rows[row - 1]);
  const auto bitOf = [&](Place cell) {
    return floorAbove[cell.row] + std::popcount(~shop.walls.rows[cell.row] & ((1U << cell.column) - 1));
  };

  std::vector<std::uint8_t> firstWords(kind.spots());
  for (Spot spot = 0; spot < kind.floorSpots() && shop.floorCells() > kWordBits; ++spot) {
    int first = kMostCells;
    int last = 0;
    forCellsNear(kind, spot, [&](int, Place cell) {
      first = std::min(first, bitOf(cell) / kWordBits);
      last = std::max(last, bitOf(cell) / kWordBits);
    });
    firstWords[spot] = static_cast<std::uint8_t>(first);
    span_ = std::max(span_, last - first + 1);
  }
  words_.resize((kind.places.size() + 1) * span_);
  for (Spot spot = 0; spot < kind.spots(); ++spot) {
    Word* words = &words_[(spot + 1) * span_];
    words[0] = pushesFrom(kind, spot);
    if (!shop.partitions.empty() && isOrderForced(kind, spot)) words[0].commutes = 0;
    words[0].firstWord = firstWords[spot];
    forCellsNear(kind, spot, [&](int part, Place cell) {
      const int bit = bitOf(cell);
      Word& word = words[bit / kWordBits - firstWords[spot]];
      (part == kCovered ? word.covered : word.entered[part]) |= bitAt<std::uint64_t>(bit % kWordBits);
    });
  }
}

const Footprints& Footprints::of(const Shop& shop, const Kind& kind) {
  if (!kind.footprints) kind.footprints = std::make_shared<const Footprints>(shop, kind);
  return *kind.footprints;
}

}  // namespace heist
