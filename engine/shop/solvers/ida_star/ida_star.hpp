#pragma once

#include <optional>
#include <vector>

#include "shop/solvers/ida_star/tile_bound.hpp"
#include "shop/solvers/strategy.hpp"

namespace heist {

// Iterative-deepening A* for an unhindered tile puzzle of the right parity. It keeps one path and no
// positions, and builds its pattern tables only once it has worked for about as long as they take.
class IdaStar final : public Strategy {
 public:
  static constexpr Guarantees kNeeds{.reversible = true};

  static constexpr std::uint64_t kWorkBeforeTables = 60'000'000;

  IdaStar(const Model& model, MemoryBudget& budget, Findings& findings, TilePuzzle puzzle,
          std::uint64_t workBeforeTables = kWorkBeforeTables);

  Status step() override;

 private:
  struct Frame {
    int blank;
    int nextNeighbour;
  };

  void deepen();
  void descend();
  void buildTables();

  TilePuzzle puzzle_;
  std::uint64_t workBeforeTables_;
  std::vector<TileBound::Family> families_;
  std::vector<TileDatabase*> unbuilt_;
  bool tablesPlanned_ = false;
  std::optional<TileBound> bound_;
  std::vector<Frame> path_;
};

}  // namespace heist
