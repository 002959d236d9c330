#include "shop/solvers/ida_star/tile_bound.hpp"

#include <algorithm>
#include <cstdlib>
#include <numeric>
#include <utility>

#include "support/sort.hpp"

namespace heist {

TileBound::TileBound(const TilePuzzle& puzzle, const std::vector<Family>& families)
    : puzzle_(&puzzle),
      tileOn_(puzzle.grid(puzzle.start)),
      blank_(puzzle.start.back()),
      detours_(puzzle.rows + puzzle.columns),
      members_(puzzle.tiles() * families.size()),
      sums_(families.size()) {
  for (int cell = 0; cell < puzzle.cells(); ++cell) places_.push_back(puzzle.placeOf(cell));
  for (int tile = 0; tile < puzzle.tiles(); ++tile) {
    goals_.push_back(places_[puzzle.goal[tile]]);
    distance_ += puzzle.distance(puzzle.start[tile], puzzle.goal[tile]);
  }
  for (int line = 0; line < sizeOf(detours_); ++line) recount(line);
  for (std::size_t family = 0; family < families.size(); ++family) {
    for (const TileDatabase& table : families[family]) {
      std::uint32_t placing = 0;
      int shift = 0;
      for (const int tile : table.tiles()) {
        members_[tile * families.size() + family] = {table.pushes(), sizeOf(placings_), shift};
        placing |= static_cast<std::uint32_t>(puzzle.start[tile]) << shift;
        shift += TileDatabase::cellBits(puzzle);
      }
      placings_.push_back(placing);
      sums_[family] += table.pushes()[placing];
    }
  }
}

int TileBound::value() const {
  int bound = distance_;
  for (const int sum : sums_) bound = std::max(bound, sum);
  return bound;
}

int TileBound::detoursIn(int line) const {
  const bool isRow = line < puzzle_->rows;
  const int index = isRow ? line : line - puzzle_->rows;
  const int length = isRow ? puzzle_->columns : puzzle_->rows;
  // Patience sorting, with the top card of each pile as a bit.
  std::uint64_t piles = 0;
  int tiles = 0;
  for (int along = 0; along < length; ++along) {
    const int tile = tileOn_[isRow ? index * puzzle_->columns + along : along * puzzle_->columns + index];
    if (tile == kNoPiece || (isRow ? goals_[tile].row : goals_[tile].column) != index) continue;
    const auto card = bitAt<std::uint64_t>(isRow ? goals_[tile].column : goals_[tile].row);
    const std::uint64_t higher = piles & ~(card - 1);
    piles = (piles ^ (higher & (~higher + 1))) | card;
    ++tiles;
  }
  return 2 * (tiles - std::popcount(piles));
}

void TileBound::recount(int line) {
  distance_ -= detours_[line];
  detours_[line] = detoursIn(line);
  distance_ += detours_[line];
}

void TileBound::push(int cell) {
  const int tile = std::exchange(tileOn_[cell], kNoPiece);
  const int target = std::exchange(blank_, cell);
  tileOn_[target] = tile;
  const Place from = places_[cell];
  const Place to = places_[target];
  const Place goal = goals_[tile];
  // The order changes only in a line that the tile enters or leaves, and matters only in its goal's.
  if (from.row != to.row) {
    distance_ += std::abs(to.row - goal.row) - std::abs(from.row - goal.row);
    if (from.row == goal.row || to.row == goal.row) recount(goal.row);
  } else {
    distance_ += std::abs(to.column - goal.column) - std::abs(from.column - goal.column);
    if (from.column == goal.column || to.column == goal.column) recount(puzzle_->rows + goal.column);
  }
  for (std::size_t family = 0; family < sums_.size(); ++family) {
    const Member& member = members_[tile * sums_.size() + family];
    std::uint32_t& placing = placings_[member.placing];
    sums_[family] -= member.pushes[placing];
    placing ^= static_cast<std::uint32_t>(cell ^ target) << member.shift;
    sums_[family] += member.pushes[placing];
  }
}

std::vector<TileBound::Family> planFamilies(const TilePuzzle& puzzle, MemoryBudget& budget) {
  std::vector<TileBound::Family> families;
  if (puzzle.cells() > TileDatabase::kMostCells) return families;
  for (const bool alongRows : {true, false}) {
    // A snake through bands that are two cells thick.
    std::vector<int> tiles(puzzle.tiles());
    std::iota(tiles.begin(), tiles.end(), 0);
    sortBy(tiles, [&](int tile) {
      const Place goal = puzzle.placeOf(puzzle.goal[tile]);
      const int across = alongRows ? goal.row : goal.column;
      const int along = alongRows ? goal.column : goal.row;
      return std::array{across / 2, across / 2 % 2 == 0 ? along : -along, across};
    });
    TileBound::Family& family = families.emplace_back();
    for (int first = 0; first < sizeOf(tiles); first += TileDatabase::mostTiles(puzzle)) {
      const int end = std::min(sizeOf(tiles), first + TileDatabase::mostTiles(puzzle));
      family.emplace_back(puzzle, std::vector<int>(tiles.begin() + first, tiles.begin() + end), budget);
    }
  }
  return families;
}

}  // namespace heist
