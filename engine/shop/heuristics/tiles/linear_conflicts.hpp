#pragma once

#include <vector>

#include "shop/model/tile_puzzle.hpp"

namespace heist {

// Manhattan distance with linear conflicts, a lower bound for a tile puzzle of any size.
//
// Every tile needs its Manhattan distance. Tiles in their goal's row cannot pass each other within it, so all
// but a longest run in the right order must step out and back, at two more vertical pushes each. Columns
// likewise add horizontal ones, so no push is counted twice.
class LinearConflicts {
 public:
  explicit LinearConflicts(const TilePuzzle& puzzle);

  // Positions are as TilePuzzle::goalsOnCells gives them.
  [[nodiscard]] int of(const std::vector<int>& goalOn) const;
  // What pushing the tile on `from` into the blank on `to` would add. It leaves the position as it was.
  [[nodiscard]] int changeBy(std::vector<int>& goalOn, int from, int to) const;

 private:
  [[nodiscard]] int distance(int cell, int goal) const;
  [[nodiscard]] int detoursIn(const std::vector<int>& goalOn, bool isRow, int line) const;

  int rows_;
  int columns_;
  std::vector<Place> places_;
};

}  // namespace heist
