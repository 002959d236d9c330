#include "shop/model/tile_puzzle.hpp"

#include <algorithm>
#include <cstdlib>
#include <utility>

namespace heist {

int TilePuzzle::distance(int cell, int other) const {
  return std::abs(cell / columns - other / columns) + std::abs(cell % columns - other % columns);
}

std::vector<int> TilePuzzle::grid(const std::vector<int>& cellsByTile) const {
  std::vector<int> tileOn(cells(), kNoPiece);
  for (int tile = 0; tile < tiles(); ++tile) tileOn[cellsByTile[tile]] = tile;
  return tileOn;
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

std::optional<TilePuzzle> asTilePuzzle(const Model& model) {
  const Shop& shop = model.shop();
  if (sizeOf(model.goalPieces()) != model.pieces() || shop.exit) return std::nullopt;
  const std::vector<Place> floor = model.floor();
  if (sizeOf(floor) != model.pieces() + 1) return std::nullopt;

  TilePuzzle puzzle;
  puzzle.rows = shop.rows;
  puzzle.columns = shop.columns;
  puzzle.unhindered = shop.gates == CellSet{};
  const auto cellOf = [&](Place place) { return place.row * shop.columns + place.column; };
  for (int tile = 0; tile < model.pieces(); ++tile) {
    const Piece& piece = shop[model.idOf(tile)];
    if (piece.group != kNoGroup) return std::nullopt;
    if (piece.shape.cells.size() != 1 || !piece.goal || shop.walls.has(*piece.goal)) return std::nullopt;
    puzzle.start.push_back(cellOf(piece.start));
    puzzle.goal.push_back(cellOf(*piece.goal));
    puzzle.unhindered = puzzle.unhindered && piece.rail == Rail::none;
  }
  puzzle.neighbours.resize(puzzle.cells());
  for (std::vector<int>* cells : {&puzzle.start, &puzzle.goal}) {
    const auto isBlank = [&](Place place) {
      return std::ranges::find(*cells, cellOf(place)) == cells->end();
    };
    cells->push_back(cellOf(*std::ranges::find_if(floor, isBlank)));
  }
  for (const Place place : floor) {
    for (const Direction direction : kDirections) {
      const Place next = place.moved(direction);
      if (std::ranges::find(floor, next) != floor.end())
        puzzle.neighbours[cellOf(place)].push_back(cellOf(next));
    }
  }
  return puzzle;
}

Route routeOfBlank(const Model& model, const TilePuzzle& puzzle, const std::vector<int>& cells) {
  std::vector<int> tileOn = puzzle.grid(puzzle.start);
  int blank = puzzle.start.back();
  Route route;
  for (const int cell : cells) {
    const int tile = tileOn[cell];
    route.push_back({tile, model.kind(tile).spotAt(puzzle.placeOf(blank))});
    tileOn[std::exchange(blank, cell)] = tile;
  }
  return route;
}

}  // namespace heist
