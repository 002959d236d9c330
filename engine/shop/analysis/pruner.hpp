#pragma once

#include <cstdint>
#include <vector>

#include "shop/analysis/piece_catalog.hpp"
#include "shop/analysis/position_graph.hpp"

namespace heist {

// Takes the idle pieces out of a level: those without which it costs the same.
//
// A piece that moves in a shortest route is not idle, as the rest of that route works without it. Each other
// piece is tried: a breadth-first search without it either meets a goal sooner or does not.
class Pruner {
 public:
  Pruner(const PieceCatalog& catalog, MemoryBudget& budget);

  // `cost` is the level's. A search of more than `mostPositions` is given up.
  void restart(const Layout& level, int cost, PositionId mostPositions);
  Status step();

  // The rest hold once it is done. It fails if a search was given up, or if a piece makes the level easier,
  // as the spare of a group can.
  [[nodiscard]] bool succeeded() const { return phase_ == Phase::succeeded; }
  [[nodiscard]] const Layout& level() const { return level_; }
  // The level's graph, and whether all of it could be listed.
  [[nodiscard]] const PositionGraph& graph() const { return graph_; }
  [[nodiscard]] bool listedAll() const { return listedAll_; }

 private:
  enum class Phase : std::uint8_t { solving, trying, listing, succeeded, failed };

  void solveLevel();
  void findUnmoved();
  [[nodiscard]] bool isSpare(int piece) const;
  void tryNextPiece();

  const PieceCatalog* catalog_;
  PositionGraph graph_;
  Phase phase_ = Phase::failed;
  Layout level_;
  int cost_ = 0;
  PositionId mostPositions_ = 0;
  // In rising order, so that taking the last away renumbers no other.
  std::vector<int> untested_;
  Layout trial_;
  bool listedAll_ = false;
};

}  // namespace heist
