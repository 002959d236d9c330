#pragma once

#include <cstdint>
#include <optional>
#include <vector>

#include "shop/analysis/annealer.hpp"
#include "shop/analysis/pruner.hpp"

namespace heist {

// One attempt at a level of a given cost with no idle piece: it anneals until a graph is that deep, takes a
// position at that distance from the goal, and prunes it. Its outcome depends on its arguments alone, never
// on the clock.
class LevelMaker {
 public:
  struct Level {
    Layout layout;
    // Hashes of positions. A level can be reached from another only if its first is among the other's. It is
    // empty where the graph is too large to tell.
    std::vector<std::uint32_t> reach;
  };

  // It gives up after about this much `work`, as a `PositionGraph` counts it.
  LevelMaker(const Showroom& showroom, MemoryBudget& budget, int cost, std::uint64_t seed,
             std::uint64_t work);

  Status step();

  [[nodiscard]] const std::optional<Level>& level() const { return level_; }
  [[nodiscard]] std::uint64_t positions() const { return annealer_.positions(); }

 private:
  [[nodiscard]] std::uint64_t work() const { return annealer_.work() + pruner_.graph().work(); }
  void pickPosition();
  void keepLevel();

  const Showroom* showroom_;
  MemoryBudget* budget_;
  int cost_;
  std::uint64_t mostWork_;
  Random random_;
  Annealer annealer_;
  Pruner pruner_;
  bool pruning_ = false;
  Layout picked_;
  std::optional<Level> level_;
};

}  // namespace heist
