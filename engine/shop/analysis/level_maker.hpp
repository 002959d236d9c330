#pragma once

#include <cstdint>
#include <optional>
#include <utility>
#include <vector>

#include "shop/analysis/layout_search.hpp"
#include "shop/analysis/pruner.hpp"

namespace heist {

// One attempt at a level of a given cost. It searches until a layout is that deep, takes a position of that
// cost, and takes out its idle pieces. A level with a flaw is kept only until a better one is found. The
// outcome depends on the arguments alone, never on the clock.
class LevelMaker {
 public:
  struct Level {
    SolvedLayout solved;
    // Hashes of the level's graph. A level can be reached from another only if its first hash is among the
    // other's. Where moves can be taken back, one hash stands for the whole graph. The list is empty if the
    // graph is too large to list.
    std::vector<std::uint32_t> reach;
    // Set only for a source: a level on ice to which no move leads, so that no other level reaches it.
    std::optional<std::uint32_t> sourceHash{};
  };

  struct Request {
    int cost = 0;
    std::uint64_t seed = 0;
    // It ends once it has done this much work without getting nearer to the cost.
    std::uint64_t work = 0;
    // Where to begin, if not at random.
    Layout start{};
  };

  // A layout that was scored on the way, and might serve another level.
  struct KnownLayout {
    // The hash of its graph, if that was listed.
    std::optional<std::uint32_t> hash;
    int depth;
    Layout layout;
  };

  LevelMaker(const PieceCatalog& catalog, MemoryBudget& budget, Request request);

  // Call it before the first step.
  void avoid(TakenLevels::Level level) { taken_.add(std::move(level)); }
  Status step();

  // It has no pieces if none was made.
  [[nodiscard]] const Level& level() const { return level_; }
  [[nodiscard]] const std::vector<KnownLayout>& known() const { return known_; }
  // The greatest cost that it met, or -1.
  [[nodiscard]] int deepest() const { return search_.deepest(); }
  [[nodiscard]] std::uint64_t positions() const { return search_.positions(); }

 private:
  enum class Phase : std::uint8_t { searching, pruning, listing };

  [[nodiscard]] std::uint64_t work() const { return search_.work() + pruner_.work() + graph_.work(); }
  [[nodiscard]] const SolvedLayout& candidate() const;
  [[nodiscard]] bool areGraphsSmall() const;
  Status search();
  void considerLayout(int depth);
  void remember(KnownLayout known);
  Status pick();
  Status prune();
  Status list();
  void keepIfBetter(bool isListed);

  const PieceCatalog* catalog_;
  MemoryBudget* budget_;
  Request request_;
  TakenLevels taken_;
  Random random_;
  LayoutSearch search_;
  Pruner pruner_;
  // The graph of `candidate()`.
  PositionGraph graph_;
  Phase phase_ = Phase::searching;
  // How many more positions to try from the layout that the search has just scored.
  int picksLeft_ = 0;
  std::uint64_t listUntil_ = 0;
  int nearestDepth_ = -1;
  std::uint64_t lastGain_ = 0;
  Level level_;
  int flaws_ = kNever;
  std::vector<KnownLayout> known_;
};

}  // namespace heist
