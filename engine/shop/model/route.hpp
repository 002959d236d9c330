#pragma once

#include <vector>

#include "shop/model/model.hpp"

namespace heist {

// Whether a push is legal among the other pieces.
bool isOpen(const Kind& kind, Spot from, Direction direction, const CellSet& others);

// A move with the way that it takes.
struct Leg {
  Move move;
  Spot from = 0;
  int pushes = 0;
  // Every cell that the piece is on or passes over.
  CellSet swept;
};

// The shortest way to make a move among the other pieces. The move must be legal.
Leg traceLeg(const Model& model, Move move, Spot from, const CellSet& others);
std::vector<Leg> traceRoute(const Model& model, const Route& route);
// Without the moves after the first that meets the goal.
Route upToGoal(const Model& model, Route route);
Route movesOf(const Model& model, const std::vector<Leg>& legs);

// A route with its pushes joined or parted as another count has them.
Route recount(const Model& model, const Route& route, Count foundIn, Count wanted);

}  // namespace heist
