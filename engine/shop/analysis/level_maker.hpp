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

  struct Request {
    int cost = 0;
    std::uint64_t seed = 0;
    // It gives up after about this much, as a `PositionGraph` counts it.
    std::uint64_t work = 0;
    // The first hashes of levels whose graphs are not wanted again. Klotski, for one, has few deep graphs.
    std::vector<std::uint32_t> taken{};
    // Where to begin, if not at random.
    Layout start{};
  };

  // A graph that was met on the way, and might serve another level.
  struct Find {
    std::uint32_t hash;
    int depth;
    Layout layout;
  };

  LevelMaker(const PieceCatalog& catalog, MemoryBudget& budget, Request request);

  Status step();

  [[nodiscard]] const std::optional<Level>& level() const { return level_; }
  [[nodiscard]] const std::vector<Find>& finds() const { return finds_; }
  [[nodiscard]] std::uint64_t positions() const { return annealer_.positions(); }

 private:
  [[nodiscard]] std::uint64_t work() const { return annealer_.work() + pruner_.graph().work(); }
  [[nodiscard]] bool isTaken(std::uint32_t hash) const;
  void considerGraph();
  void pickPosition();
  void keepLevel();

  const PieceCatalog* catalog_;
  MemoryBudget* budget_;
  Request request_;
  Random random_;
  Annealer annealer_;
  Pruner pruner_;
  bool pruning_ = false;
  Layout picked_;
  std::optional<Level> level_;
  std::vector<Find> finds_;
};

}  // namespace heist
