#pragma once

#include <array>
#include <cstdint>
#include <vector>

#include "shop/model/floor_plan.hpp"
#include "shop/solvers/beam/ranking.hpp"
#include "support/memory.hpp"
#include "support/random.hpp"

namespace heist {

// Guesses how far a position is from the goal, as a person would: pick a corridor for the sofa, send each
// piece in it out by its easiest side, then the pieces in their way, and so on.
//
// A position also pays for each time that its piece has been put on its spot before, with the lead where it
// is: else the search drowns in idle shuffles.
class CorridorRanking final : public Ranking {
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
    // Each doubling of the times that a piece has been put on a spot.
    int repeat = 0;
    // With a seed, the goal pieces are brought home one after another, in a random order.
    std::optional<std::uint64_t> seedOfOrder{};
  };

  CorridorRanking(const Model& model, MemoryBudget& budget, const Weights& weights);

  // Chooses corridors for one goal piece, for this position and its children.
  std::optional<Focus> focusOn(PositionView parent, std::uint64_t& work) override;
  Rank rankAfter(Move move, PositionView child, int spare, std::uint64_t& work) override;
  [[nodiscard]] int penaltyOf(PositionView parent, Move move) const override;
  void noteKept(PositionView parent, Move move) override;

 private:
  struct Blocker {
    PieceIndex piece;
    // The blocker that it is in the way of, or -1 for the corridor.
    int cause;
    Run run;
  };

  PieceSet worthMoving();
  void chooseCorridors();
  [[nodiscard]] std::uint16_t& repeatsOf(PositionView parent, Move move) const;
  void place(PieceIndex piece, Spot spot);
  int guess();
  int walkCorridor();
  int sendOut(int blocker);
  void addBlocker(PieceIndex piece, int cause);

  const Model* model_;
  FloorPlan floor_;
  Weights weights_;
  Random random_;
  Buffer<std::uint16_t> repeats_;
  // Cells and spots looked at, since they were last counted as work.
  std::uint64_t effort_ = 0;

  Position position_;
  std::array<std::int16_t, kMostCells> owners_{};
  // The goal piece in hand, and its next spot from each spot.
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
