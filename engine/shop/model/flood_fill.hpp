#pragma once

#include "shop/model/model.hpp"

namespace heist {

// Moves one piece from many places at once, by shifting rows of bits. A region is a set of places of its
// corner.
class FloodFill {
 public:
  FloodFill(const Model& model, PieceIndex piece);

  [[nodiscard]] const CellSet& spots() const { return spots_; }
  // Every spot for a piece without a goal, and for one with a door the spots that it can leave from.
  [[nodiscard]] const CellSet& goals() const { return goals_; }
  [[nodiscard]] CellSet spotsClearOf(const CellSet& furniture) const;
  [[nodiscard]] CellSet cellsUnder(const CellSet& region) const;

  // The region and all that it reaches at a cost of 1, staying `within`.
  [[nodiscard]] CellSet spread(const CellSet& region, const CellSet& within, Count count) const;
  // The same for slides along one axis, which the piece must be free to take.
  [[nodiscard]] CellSet spreadAlong(const CellSet& region, const CellSet& within, Direction direction) const;

 private:
  [[nodiscard]] CellSet widen(CellSet region, const CellSet& within, bool upAndDown, bool sideways,
                              bool far) const;

  const Shape* shape_;
  // How many rows the corner can be in.
  int rows_;
  bool goesUpAndDown_;
  bool goesSideways_;
  CellSet spots_;
  CellSet goals_;
};

}  // namespace heist
