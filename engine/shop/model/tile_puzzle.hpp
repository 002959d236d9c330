#pragma once

#include <optional>
#include <vector>

#include "shop/model/model.hpp"

namespace heist {

// A shop of single cells, as a puzzle of numbered tiles with one blank. Every move is then one push. The
// first tiles are the model's pieces, any others stand for spare blanks, and cells are numbered in reading
// order, walls included.
struct TilePuzzle {
  int rows = 0;
  int columns = 0;
  // The neighbours of each cell. A wall has none.
  std::vector<std::vector<int>> neighbours;
  // The cell of each tile, followed by that of the blank.
  std::vector<int> start;
  std::vector<int> goal;
  // No rail, gate or partition holds any tile back, and there is no ice.
  bool unhindered = true;
  // Whether the puzzle equals the shop, which then has one blank and a goal for each tile. Otherwise it fixes
  // choices that the shop leaves open. Its routes then solve the shop, but its bounds and parity prove
  // nothing.
  bool exact = true;
  // The pushes that lead from the shop's start to the puzzle's start.
  Route opening;

  [[nodiscard]] int tiles() const { return sizeOf(start) - 1; }
  [[nodiscard]] int cells() const { return rows * columns; }
  [[nodiscard]] Place placeOf(int cell) const { return {cell / columns, cell % columns}; }
  [[nodiscard]] int cellOf(Place place) const { return place.row * columns + place.column; }
  [[nodiscard]] int distance(int cell, int other) const;
  // The direction from a cell to one of its neighbours.
  [[nodiscard]] Direction directionOf(int from, int to) const {
    if (from - to == columns || to - from == columns) return to < from ? kUp : kDown;
    return to < from ? kLeft : kRight;
  }
  // The tile on each cell, or kNoPiece.
  [[nodiscard]] std::vector<int> grid(const std::vector<int>& cellsByTile) const;
  // For each cell at the start, the goal of the tile on it, or kNoPiece.
  [[nodiscard]] std::vector<int> goalsOnCells() const;

  // A push swaps the blank with a tile and takes it to a cell of the other colour on a chessboard. So the
  // parity of the permutation and the blank's colour change together, and a goal in which they disagree
  // cannot be reached.
  [[nodiscard]] bool hasRightParity() const;
};

// Returns nothing unless all pieces are single cells without doors, they cover at least half of the floor,
// and the goal is drawn.
std::optional<TilePuzzle> asTilePuzzle(const Model& model);

// The route in which the blank goes through these cells.
Route routeOfBlank(const Model& model, const TilePuzzle& puzzle, const std::vector<int>& cells);

}  // namespace heist
