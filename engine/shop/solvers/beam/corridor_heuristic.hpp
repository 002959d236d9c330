#pragma once

#include <array>
#include <cstdint>
#include <vector>

#include "shop/model/floor_plan.hpp"

namespace heist {

// Guesses how far a position is from the goal, as a person would: pick a corridor for the sofa, send each
// piece in it out by its easiest side, then the pieces in their way, and so on. It may be too high, so it
// proves nothing.
class CorridorHeuristic {
 public:
  // In sixteenths of a push. Each round of the beam search tries other values, since no one set suits every
  // shop.
  struct Weights {
    // In choosing the corridor: a cell of furniture under the sofa.
    int clutter;
    // A piece that has to move at all, and each cell that it goes.
    int piece;
    int push;
    int leadPush;
    // A piece that is to leave through one that is waiting for it.
    int deadlock;
    // Each cell between another piece and its own goal.
    int otherPush = 16;
    // Where most pieces have goals, as tiles do, their distances alone may say more.
    bool usesCorridor = true;
  };

  CorridorHeuristic(const Model& model, const Weights& weights);

  // Chooses corridors for one goal piece, for this position and its children. Returns the pieces worth
  // moving.
  PieceSet focusOn(PositionView position, PieceIndex steered);
  [[nodiscard]] int guessAfter(Move move);
  // Cells and spots looked at, as a measure of work.
  [[nodiscard]] std::uint64_t effort() const { return effort_; }

 private:
  struct Blocker {
    PieceIndex piece;
    // The blocker that it is in the way of, or -1 for the corridor.
    int cause;
    Run run;
  };

  void chooseCorridors();
  void place(PieceIndex piece, Spot spot);
  int guess();
  int walkCorridor();
  int sendOut(int blocker);
  void addBlocker(PieceIndex piece, int cause);

  const Model* model_;
  FloorPlan floor_;
  Weights weights_;
  std::uint64_t effort_ = 0;

  Position position_;
  std::array<std::int16_t, kMostCells> owners_{};
  // The goal piece that the corridor is for, and its next spot from each spot.
  PieceIndex steered_ = 0;
  int othersPushes_ = 0;
  std::vector<Spot> onward_;
  std::vector<int> corridorCosts_;
  std::vector<int> standingCosts_;
  std::vector<std::vector<Spot>> nearestFirst_;

  CellSet corridor_;
  std::vector<Blocker> blockers_;
  PieceSet blocking_;
};

}  // namespace heist
