#include "shop/model/flood_fill.hpp"

#include "shop/model/route.hpp"

namespace heist {

template <class Places>
PieceFlood<Places>::PieceFlood(const Model& model, PieceIndex piece, Window window)
    : FloodFill<Places>{window.columns}, kind_(&model.kind(piece)), window_(window) {
  model.require({.reversibleOnFloor = true});
  for (Spot spot = 0; spot < kind_->spots(); ++spot) {
    const int bit = bitOf(kind_->places[spot]);
    if (bit < 0) continue;
    addBits(spots_, bit, 1);
    if (kind_->pushesToGoal[spot] == (kind_->mayLeave() ? 1 : 0)) addBits(goals_, bit, 1);
    for (const Direction direction : kDirections) {
      const Spot next = kind_->next[spot][direction];
      if (next != kNoSpot)
        addBits((bitOf(kind_->places[next]) >= 0 ? this->pushable : leaving_)[direction], bit, 1);
    }
  }
}

template <class Places>
Places PieceFlood<Places>::blockedBy(const CellSet& cells) const {
  const std::uint32_t inWindow = ~0U >> (kMostSide - window_.columns);
  Places blocked{};
  for (int row = 0; row < window_.rows; ++row) {
    const std::uint32_t* rows = &cells.rows[window_.corner.row + row];
    std::uint32_t hits = 0;
    for (const Place offset : kind_->shape.cells) hits |= rows[offset.row] >> offset.column;
    addBits(blocked, row * window_.columns, hits >> window_.corner.column & inWindow);
  }
  return blocked & spots_;
}

template <class Places>
Places PieceFlood<Places>::blockedBy(const Kind& other, Spot spot) const {
  CellSet cells;
  cells.add(other.shape, other.places[spot]);
  return blockedBy(cells);
}

template <class Places>
Places PieceFlood<Places>::leavingAmong(const CellSet& furniture, const Places& free, Count count) const {
  std::array<Places, 4> open = leaving_;
  for (const Exit& exit : kind_->exits) {
    if (!isOpen(*kind_, exit.from, exit.direction, furniture))
      open[exit.direction] = open[exit.direction] & ~only(exit.from);
  }
  Places places{};
  for (const Direction direction : kDirections) {
    const Places last = open[direction] & free;
    places = places | (count == Count::slides ? this->slid(last, free, opposite(direction)) : last);
  }
  return count == Count::moves ? this->spread(places, free, count) : places;
}

template class PieceFlood<std::uint64_t>;
template class PieceFlood<WideBits<2>>;
template class PieceFlood<WideBits<8>>;
template class PieceFlood<WideBits<kMostCells / 64>>;

}  // namespace heist
