#include "shop/heuristics/tiles/linear_conflicts.hpp"

#include <cstdlib>
#include <utility>

namespace heist {

LinearConflicts::LinearConflicts(const TilePuzzle& puzzle) : rows_(puzzle.rows), columns_(puzzle.columns) {
  for (int cell = 0; cell < puzzle.cells(); ++cell) places_.push_back(puzzle.placeOf(cell));
}

int LinearConflicts::distance(int cell, int goal) const {
  return std::abs(places_[cell].row - places_[goal].row) +
         std::abs(places_[cell].column - places_[goal].column);
}

int LinearConflicts::detoursIn(const std::vector<int>& goalOn, bool isRow, int line) const {
  // Patience sorting, with the top card of each pile as a bit.
  std::uint64_t piles = 0;
  int tiles = 0;
  for (int along = 0; along < (isRow ? columns_ : rows_); ++along) {
    const int goal = goalOn[isRow ? line * columns_ + along : along * columns_ + line];
    if (goal == kNoPiece || (isRow ? places_[goal].row : places_[goal].column) != line) continue;
    const auto card = bitAt<std::uint64_t>(isRow ? places_[goal].column : places_[goal].row);
    const std::uint64_t higher = piles & ~(card - 1);
    piles = (piles ^ (higher & (~higher + 1))) | card;
    ++tiles;
  }
  return 2 * (tiles - std::popcount(piles));
}

int LinearConflicts::of(const std::vector<int>& goalOn) const {
  int bound = 0;
  for (int cell = 0; cell < sizeOf(goalOn); ++cell)
    bound += goalOn[cell] == kNoPiece ? 0 : distance(cell, goalOn[cell]);
  for (int row = 0; row < rows_; ++row) bound += detoursIn(goalOn, true, row);
  for (int column = 0; column < columns_; ++column) bound += detoursIn(goalOn, false, column);
  return bound;
}

int LinearConflicts::changeBy(std::vector<int>& goalOn, int from, int to) const {
  const int goal = goalOn[from];
  int change = distance(to, goal) - distance(from, goal);
  // The order of tiles changes only in a line that the tile enters or leaves, and it matters only in the line
  // of the tile's goal.
  const bool changesRow = places_[from].row != places_[to].row;
  const auto lineOf = [&](int cell) { return changesRow ? places_[cell].row : places_[cell].column; };
  if (lineOf(goal) != lineOf(from) && lineOf(goal) != lineOf(to)) return change;
  std::swap(goalOn[from], goalOn[to]);
  change += detoursIn(goalOn, changesRow, lineOf(goal));
  std::swap(goalOn[from], goalOn[to]);
  return change - detoursIn(goalOn, changesRow, lineOf(goal));
}

}  // namespace heist
