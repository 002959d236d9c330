#pragma once

#include "shop/analysis/piece_catalog.hpp"
#include "support/random.hpp"

namespace heist {

// Makes random layouts, and random changes to them. Either may fail, for want of a place for some piece.
class LayoutSampler {
 public:
  LayoutSampler(const PieceCatalog& catalog, Random& random)
      : catalog_(&catalog), model_(&catalog.model()), random_(&random) {}

  // Pieces with a drawn goal or an edge to reach stand there, so the layout can be solved.
  [[nodiscard]] bool furnish(Layout& layout);
  // Ruin and recreate: takes a few pieces away, and puts in about as many.
  [[nodiscard]] bool change(Layout& layout);

 private:
  bool put(Layout& layout, Placement piece);
  bool putSomewhere(Layout& layout, PieceIndex sample, bool atGoal);
  bool putKept(Layout& layout, bool atGoal);
  int pieceNear(const Layout& layout, Place centre);
  bool putFurniture(Layout& layout);
  void takeAway(Layout& layout, int piece);
  [[nodiscard]] int coveredCells(const Layout& layout) const;

  const PieceCatalog* catalog_;
  const Model* model_;
  Random* random_;
  CellSet covered_;
};

}  // namespace heist
