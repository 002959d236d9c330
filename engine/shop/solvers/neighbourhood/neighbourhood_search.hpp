#pragma once

#include <vector>

#include "shop/model/flood_fill.hpp"
#include "support/memory.hpp"

namespace heist {

// Takes the waste out of a route. One piece at a time gives up its moves and gets the fewest that fit in
// among everyone else's, until no piece gains. A route in pushes becomes one in the model's count on the way.
class NeighbourhoodSearch {
 public:
  NeighbourhoodSearch(const Model& model, MemoryBudget& budget, const Route& route);

  // Deals with one piece. False once there is nothing more to gain.
  bool step();
  [[nodiscard]] const Route& route() const { return route_; }
  // Sets of cells worked on, as a measure of work.
  [[nodiscard]] std::uint64_t effort() const { return effort_; }

 private:
  // Another piece's move, as the piece in hand sees it: where it can stand before the move, and during it.
  struct Gap {
    Move move;
    CellSet before;
    CellSet during;
  };

  [[nodiscard]] bool isOneMove(Place from, Place to) const;
  void adopt(const Route& route);
  [[nodiscard]] std::vector<Gap> gapsFor(PieceIndex piece, const FloodFill& flood) const;
  void reroute(PieceIndex piece, int moves);

  const Model* model_;
  MemoryBudget* budget_;
  Route route_;
  // The cells that each move passes over.
  std::vector<CellSet> swept_;
  PieceIndex piece_ = 0;
  int piecesWithoutGain_ = 0;
  std::uint64_t effort_ = 0;
};

}  // namespace heist
