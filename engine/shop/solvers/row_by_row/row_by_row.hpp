#pragma once

#include <functional>
#include <vector>

#include "shop/model/tile_puzzle.hpp"
#include "shop/solvers/strategy.hpp"

namespace heist {

// A first route for a tile puzzle of any size, as people solve it: the top row or the left column is put in
// place and left alone, again and again. Each stage is a search over the cells of the blank and of one or two
// tiles.
class RowByRow final : public Strategy {
 public:
  static constexpr Guarantees kNeeds{.reversible = true};

  RowByRow(const Model& model, MemoryBudget& budget, Findings& findings, TilePuzzle puzzle);

  // Whether the puzzle is an unhindered rectangle of at least 2 by 2.
  static bool suits(const TilePuzzle& puzzle);
  Status step() override;

 private:
  using Cells = std::vector<int>;
  // Its argument is the blank's cell, followed by the cells of the tiles.
  using GoalTest = std::function<bool(const Cells&)>;

  void solveLine(bool row);
  void bringHome(const Cells& homes, const Cells& area);
  void bring(const Cells& tiles, const Cells& area, const GoalTest& isGoal);
  [[nodiscard]] Cells unlocked() const;

  TilePuzzle puzzle_;
  std::vector<int> tileOn_;
  int blank_;
  // The goal, after its blank has gone to the bottom right corner, and the blank's way back from there.
  std::vector<int> wanted_;
  Cells wayBack_;
  std::vector<bool> locked_;
  Place corner_;
  Cells blankPath_;
};

}  // namespace heist
