#pragma once

#include <optional>
#include <vector>

#include "shop/model/model.hpp"

namespace heist {

// A shop of single cells that all have goals, with one cell empty. Every move is then one push, under any
// count. Tiles are the model's pieces, and cells are numbered in reading order, walls included.
struct TilePuzzle {
  int rows = 0;
  int columns = 0;
  // By cell; none for a wall.
  std::vector<std::vector<int>> neighbours;
  // By tile, and last the blank.
  std::vector<int> start;
  std::vector<int> goal;
  // No rail or gate holds any tile back.
  bool unhindered = true;

  [[nodiscard]] int tiles() const { return sizeOf(start) - 1; }
  [[nodiscard]] int cells() const { return rows * columns; }
  [[nodiscard]] Place placeOf(int cell) const { return {cell / columns, cell % columns}; }
  [[nodiscard]] int distance(int cell, int other) const;
  // The tile on each cell, or kNoPiece.
  [[nodiscard]] std::vector<int> grid(const std::vector<int>& cellsByTile) const;

  // A push swaps the blank with a tile and takes it to a cell of the other colour on a chessboard. So the
  // parity of the permutation and the blank's colour change together, and a goal in which they disagree
  // cannot be reached.
  [[nodiscard]] bool hasRightParity() const;
};

std::optional<TilePuzzle> asTilePuzzle(const Model& model);

// The route in which the blank goes through these cells.
Route routeOfBlank(const Model& model, const TilePuzzle& puzzle, const std::vector<int>& cells);

}  // namespace heist
