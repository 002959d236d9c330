#pragma once

#include <array>
#include <cstdint>
#include <vector>

#include "shop/model/floor_plan.hpp"
#include "shop/solvers/beam/ranking.hpp"
#include "support/random.hpp"

namespace heist {

// Guesses how far a position is from the goal, as a person would: pick a corridor for the sofa, send each
// piece in it out by its easiest side, then the pieces in their way, and so on.
class CorridorRanking final : public Ranking {
 public:
  // The weights are in sixteenths of a push. Each beam search tries other values, since no one set suits
  // every shop.
  struct Weights {
    // For each cell of furniture under the sofa, when the corridor is chosen.
    int clutter;
    // For each piece that has to move at all, and for each cell that it travels.
    int piece;
    int push;
    int leadPush;
    // For a piece whose way out is blocked by a piece that is waiting for it to move.
    int deadlock;
    // For each cell between another piece and its own goal.
    int otherPush = 16;
    // Where most pieces have goals, as tiles do, their distances alone may be a better guide than a corridor.
    bool usesCorridor = true;
    // With a seed, the goal pieces are brought home one after another, in a random order.
    std::optional<std::uint64_t> seedOfOrder{};
  };

  CorridorRanking(const Model& model, const Weights& weights);

  // Chooses corridors for one goal piece, for this position and its children.
  std::optional<Focus> focusOn(PositionView parent, std::uint64_t& work) override;
  Rank rankAfter(Move move, PositionView child, int spare, std::uint64_t& work) override;

 private:
  struct Blocker {
    PieceIndex piece;
    // The blocker that it is in the way of, or -1 for the corridor.
    int cause;
    Run run;
  };

  PieceSet worthMoving();
  void chooseCorridors();
  void place(PieceIndex piece, Spot spot);
  int guess();
  int walkCorridor();
  int sendOut(int blocker);
  void addBlocker(PieceIndex piece, int cause);

  const Model* model_;
  FloorPlan floor_;
  Weights weights_;
  Random random_;
  // Cells and spots looked at, since they were last counted as work.
  std::uint64_t effort_ = 0;

  Position position_;
  std::array<std::int16_t, kMostCells> owners_{};
  // The goal piece that is being steered. `onward_` gives its next spot in the corridor from each spot.
  PieceIndex steered_;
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
