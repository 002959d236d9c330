#include "shop/model/tile_puzzle.hpp"

#include <algorithm>
#include <cstdlib>
#include <utility>

#include "shop/model/group_matching.hpp"
#include "shop/model/route.hpp"

namespace heist {

int TilePuzzle::distance(int cell, int other) const {
  return std::abs(cell / columns - other / columns) + std::abs(cell % columns - other % columns);
}

std::vector<int> TilePuzzle::grid(const std::vector<int>& cellsByTile) const {
  std::vector<int> tileOn(cells(), kNoPiece);
  for (int tile = 0; tile < tiles(); ++tile) tileOn[cellsByTile[tile]] = tile;
  return tileOn;
}

std::vector<int> TilePuzzle::goalsOnCells() const {
  std::vector<int> goalOn(cells(), kNoPiece);
  for (int tile = 0; tile < tiles(); ++tile) goalOn[start[tile]] = goal[tile];
  return goalOn;
}

bool TilePuzzle::hasRightParity() const {
  std::vector<int> destination(cells(), -1);
  for (int tile = 0; tile <= tiles(); ++tile) destination[start[tile]] = goal[tile];
  int swaps = 0;
  for (const int cell : start) {
    for (; destination[cell] != cell; ++swaps) std::swap(destination[cell], destination[destination[cell]]);
  }
  return swaps % 2 == distance(start.back(), goal.back()) % 2;
}

namespace {

constexpr int kOpen = -1;

std::vector<int> cellsOutside(const TilePuzzle& puzzle, const std::vector<Place>& floor,
                              const std::vector<int>& taken) {
  std::vector<int> cells;
  for (const Place place : floor) {
    if (std::ranges::find(taken, puzzle.cellOf(place)) == taken.end()) cells.push_back(puzzle.cellOf(place));
  }
  return cells;
}

// Gives the nearest unclaimed cells as goals to the blanks and to the tiles that have none. Returns those
// tiles.
std::vector<int> fillOpenGoals(TilePuzzle& puzzle, const std::vector<Place>& floor) {
  const std::vector<int> cells = cellsOutside(puzzle, floor, puzzle.goal);
  puzzle.goal.resize(puzzle.start.size(), kOpen);
  std::vector<int> tiles;
  for (int tile = 0; tile <= puzzle.tiles(); ++tile) {
    if (puzzle.goal[tile] == kOpen) tiles.push_back(tile);
  }
  Assignment assignment;
  assignment.solve(sizeOf(tiles), sizeOf(cells), [&](int tile, int cell) {
    return puzzle.distance(puzzle.start[tiles[tile]], cells[cell]);
  });
  for (int cell = 0; cell < sizeOf(cells); ++cell) puzzle.goal[tiles[assignment.rowOf(cell)]] = cells[cell];
  return tiles;
}

// Flips the parity, in one of two ways. A push into a spare blank swaps two tiles and leaves the real blank
// where it is. Exchanging the goals of two tiles, where the shop allows it, has the same effect.
bool mendParity(const Model& model, TilePuzzle& puzzle, const std::vector<int>& openTiles) {
  const std::vector<int> tileOn = puzzle.grid(puzzle.start);
  for (int spare = model.pieces(); spare < puzzle.tiles(); ++spare) {
    for (const int cell : puzzle.neighbours[puzzle.start[spare]]) {
      const int tile = tileOn[cell];
      if (tile == kNoPiece || tile >= model.pieces()) continue;
      std::swap(puzzle.start[tile], puzzle.start[spare]);
      puzzle.opening.push_back({tile, model.kind(tile).spotAt(puzzle.placeOf(puzzle.start[tile]))});
      return true;
    }
  }
  const auto exchanges = [&](int tile, int other) {
    std::swap(puzzle.goal[tile], puzzle.goal[other]);
    return puzzle.hasRightParity();
  };
  if (openTiles.size() > 1 && exchanges(openTiles[0], openTiles[1])) return true;
  for (int tile = 1; tile < model.pieces(); ++tile) {
    if (model.sameKind(tile, tile - 1)) return exchanges(tile, tile - 1);
  }
  return false;
}

}  // namespace

std::optional<TilePuzzle> asTilePuzzle(const Model& model) {
  const Shop& shop = model.shop();
  const auto isTile = [](const Piece& piece) { return piece.shape.cells.size() == 1 && piece.doors.empty(); };
  if (shop.exit || !std::ranges::all_of(shop.pieces, isTile)) return std::nullopt;
  const std::vector<Place> floor = model.floor();
  if (sizeOf(floor) <= model.pieces() || sizeOf(floor) > 2 * model.pieces()) return std::nullopt;

  TilePuzzle puzzle;
  puzzle.rows = shop.rows;
  puzzle.columns = shop.columns;
  puzzle.unhindered = shop.gates.empty() && shop.partitions.empty() && !shop.ice;
  puzzle.exact = sizeOf(floor) == model.pieces() + 1;
  Random random(1);
  const Position shared =
      GroupMatching::suits(model) ? GroupMatching(model).goals(model.start(), random, 0) : Position{};
  for (int tile = 0; tile < model.pieces(); ++tile) {
    const Piece& piece = shop[model.idOf(tile)];
    std::optional<Place> goal = piece.goal;
    if (shop.groupOf(model.idOf(tile)).size() > 1) {
      goal = shared.empty() || shared[tile] == kNoSpot ? std::nullopt
                                                       : std::optional(model.place(tile, shared[tile]));
      puzzle.exact = false;
    }
    if (goal && shop.walls.has(*goal)) return std::nullopt;
    puzzle.start.push_back(puzzle.cellOf(piece.start));
    puzzle.goal.push_back(goal ? puzzle.cellOf(*goal) : kOpen);
    puzzle.exact = puzzle.exact && goal;
    puzzle.unhindered = puzzle.unhindered && piece.rail == Rail::none;
  }
  puzzle.neighbours.resize(puzzle.cells());
  for (const Place place : floor) {
    for (const Direction direction : kDirections) {
      const Place next = place.moved(direction);
      if (shop.contains(next) && !shop.walls.has(next))
        puzzle.neighbours[puzzle.cellOf(place)].push_back(puzzle.cellOf(next));
    }
  }
  for (const int cell : cellsOutside(puzzle, floor, puzzle.start)) puzzle.start.push_back(cell);
  const std::vector<int> openTiles = fillOpenGoals(puzzle, floor);
  if (puzzle.exact) return puzzle;
  const bool serves = puzzle.unhindered && model.travel(model.start()) < kNever &&
                      (puzzle.hasRightParity() || mendParity(model, puzzle, openTiles));
  return serves ? std::optional(puzzle) : std::nullopt;
}

Route routeOfBlank(const Model& model, const TilePuzzle& puzzle, const std::vector<int>& cells) {
  std::vector<int> tileOn = puzzle.grid(puzzle.start);
  int blank = puzzle.start.back();
  Route route = puzzle.opening;
  for (const int cell : cells) {
    const int tile = tileOn[cell];
    if (tile < model.pieces()) route.push_back({tile, model.kind(tile).spotAt(puzzle.placeOf(blank))});
    tileOn[std::exchange(blank, cell)] = tile;
  }
  return puzzle.exact ? route : upToGoal(model, recount(model, route, Count::pushes, model.count()));
}

}  // namespace heist
