#pragma once

#include <vector>

#include "shop/model/tile_puzzle.hpp"

namespace heist {

// Manhattan distance with linear conflicts, a lower bound for a tile puzzle of any size.
//
// Every tile needs its Manhattan distance. Tiles that are in their goal's row cannot pass each other within
// it. So all but a longest subsequence in the right order must step out of the row and back, at two more
// vertical pushes each. Columns likewise add horizontal pushes, so no push is counted twice.
class LinearConflicts {
 public:
  explicit LinearConflicts(const TilePuzzle& puzzle);

  // Positions are as TilePuzzle::goalsOnCells gives them.
  [[nodiscard]] int of(const std::vector<int>& goalOn) const;
  // How the bound changes if the tile on `from` is pushed into the blank on `to`. It restores `goalOn`.
  [[nodiscard]] int changeBy(std::vector<int>& goalOn, int from, int to) const;

 private:
  [[nodiscard]] int distance(int cell, int goal) const;
  [[nodiscard]] int detoursIn(const std::vector<int>& goalOn, bool isRow, int line) const;

  int rows_;
  int columns_;
  std::vector<Place> places_;
};

}  // namespace heist
