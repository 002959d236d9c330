#pragma once

#include <vector>

#include "shop/model/model.hpp"

namespace heist {

// Whether a push is legal among the other pieces.
bool isOpen(const Kind& kind, Spot from, Direction direction, const CellSet& others);

// A move together with the cells that it passes over.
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
// Cuts the route off at the first position that meets the goal.
Route upToGoal(const Model& model, Route route);
Route movesOf(const Model& model, const std::vector<Leg>& legs);

// Regroups the pushes of a route that was found under one count into the steps of another.
Route recount(const Model& model, const Route& route, Count foundIn, Count wanted);

}  // namespace heist
