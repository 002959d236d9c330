#pragma once

#include <array>
#include <memory>
#include <vector>

#include "shop/heuristics/tiles/additive_databases.hpp"
#include "shop/heuristics/tiles/linear_conflicts.hpp"
#include "shop/solvers/strategy.hpp"

namespace heist {

// Iterative-deepening A* for an exact and unhindered tile puzzle of the right parity. It stores one path and
// no positions. A round tries every route whose length so far, plus a lower bound on the rest, is within the
// limit. It skips only the routes that undo a push at once. If none reaches the goal, the limit rises by 2:
// each push takes the blank to the other colour of a chessboard, so all routes have the same parity.
//
// The bound is linear conflicts at first, and ever larger pattern databases as the search lasts.
class IdaStar final : public Strategy {
 public:
  static constexpr Guarantees kNeeds{.reversible = true};

  struct Upgrade {
    std::uint64_t afterWork;
    double mostPlacements;
  };
  // These give groups of 5 and then 6 tiles on the 15-puzzle, and of 4 and then 5 on the 24-puzzle. Each is
  // built once the search has run for a fraction of the building time, since later puzzles may reuse it.
  static constexpr std::array<Upgrade, 2> kUpgrades{{{2'000'000, 6e5}, {60'000'000, 7e6}}};

  IdaStar(const Model& model, MemoryBudget& budget, Findings& findings, TilePuzzle puzzle,
          std::shared_ptr<SharedTileDatabases> databases);

  Status step() override;
  bool prepare() override;

 private:
  struct Neighbour {
    int cell;
    // The direction of the push that brings the neighbour's tile here.
    Direction direction;
  };
  // A position, as the push that leads to it. Without databases, both of its sums are the linear conflicts.
  struct Node {
    AdditiveDatabases::Change change;
    int depth;
    std::int16_t from;
    std::int16_t to;
  };

  void deepen();
  void enter(const Node& node);
  void expand(int blank, int before);
  void offerPath();

  TilePuzzle puzzle_;
  std::vector<std::vector<Neighbour>> neighbours_;
  LinearConflicts conflicts_;
  std::shared_ptr<SharedTileDatabases> shared_;
  const AdditiveDatabases* databases_;
  std::shared_ptr<AdditiveDatabases> unbuilt_;
  // The budget is charged for these.
  std::vector<std::shared_ptr<AdditiveDatabases>> opened_;
  std::size_t upgrades_ = 0;

  bool isInRound_ = false;
  std::vector<int> goalOn_;
  AdditiveDatabases::Lookup lookup_{};
  // The first `depth_` nodes lead to the current position. Each holds the change that undoes it.
  std::vector<Node> path_;
  int depth_ = 0;
  // The first `waiting_` are children of positions on the path, and are still to be tried.
  std::vector<Node> stack_;
  int waiting_ = 0;
};

}  // namespace heist
