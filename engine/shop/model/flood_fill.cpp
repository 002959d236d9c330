#include "shop/model/flood_fill.hpp"

#include <utility>

namespace heist {

FloodFill::FloodFill(const Model& model, PieceIndex piece)
    : shape_(&model.shape(piece)),
      rows_(model.shop().rows - shape_->height() + 1),
      goesUpAndDown_(model.shop()[model.idOf(piece)].mayGo(kUp)),
      goesSideways_(model.shop()[model.idOf(piece)].mayGo(kLeft)) {
  const Kind& kind = model.kind(piece);
  for (int spot = 0; spot < kind.spots(); ++spot) {
    if (spot == kind.gone) continue;
    spots_.add(kind.places[spot]);
    if (kind.pushesToGoal[spot] == 0) goals_.add(kind.places[spot]);
  }
  for (const Exit& exit : kind.exits) goals_.add(kind.places[exit.from]);
}

CellSet FloodFill::spotsClearOf(const CellSet& furniture) const {
  CellSet clear = spots_;
  for (const Place offset : shape_->cells) {
    for (int row = 0; row < rows_; ++row)
      clear.rows[row] &= ~(furniture.rows[row + offset.row] >> offset.column);
  }
  return clear;
}

CellSet FloodFill::cellsUnder(const CellSet& region) const {
  CellSet cells;
  for (const Place offset : shape_->cells) {
    for (int row = 0; row < rows_; ++row) cells.rows[row + offset.row] |= region.rows[row] << offset.column;
  }
  return cells;
}

CellSet FloodFill::widen(CellSet region, const CellSet& within, bool upAndDown, bool sideways,
                         bool far) const {
  for (bool grew = true; std::exchange(grew, false);) {
    std::uint32_t above = 0;
    for (int row = 0; row < rows_; ++row) {
      const std::uint32_t here = region.rows[row];
      std::uint32_t beside = sideways ? here << 1 | here >> 1 : 0;
      if (upAndDown) beside |= above | (row + 1 < rows_ ? region.rows[row + 1] : 0);
      region.rows[row] |= beside & within.rows[row];
      grew = grew || (far && region.rows[row] != here);
      above = far ? region.rows[row] : here;
    }
  }
  return region;
}

CellSet FloodFill::spreadAlong(const CellSet& region, const CellSet& within, Direction direction) const {
  return widen(region, within, isVertical(direction), !isVertical(direction), true);
}

CellSet FloodFill::spread(const CellSet& region, const CellSet& within, Count count) const {
  if (count != Count::slides)
    return widen(region, within, goesUpAndDown_, goesSideways_, count == Count::moves);
  return widen(region, within, goesUpAndDown_, false, true) |
         widen(region, within, false, goesSideways_, true);
}

}  // namespace heist
