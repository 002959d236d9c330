#pragma once

#include <algorithm>
#include <array>
#include <cstdint>

#include "shop/analysis/layout_memo.hpp"
#include "shop/analysis/layout_sampler.hpp"

namespace heist {

// Simulated annealing with restarts, in search of deep layouts. A layout is worth the cost of the hardest
// position that it can reach, which takes its whole graph to know.
//
// A deep graph is thin, so one that widens quickly is given up early. Now and then a climb allows wider ones,
// which is all that some shops have.
class Annealer {
 public:
  Annealer(const PieceCatalog& catalog, MemoryBudget& budget, std::uint64_t seed);

  // The next layout to measure, however wide its graph, if that fits.
  void startFrom(const Layout& layout);

  // Allows wider graphs in every climb from now on, up to a point.
  void widen() { leastBreadth_ = std::min(leastBreadth_ + 1, kMostLeastBreadth); }

  // `done` each time that the graph of a new layout with a goal has been measured. The next call goes on.
  Status step();

  [[nodiscard]] bool isBetweenLayouts() const { return phase_ == Phase::proposing; }
  [[nodiscard]] const PositionGraph& graph() const { return graph_; }
  // The cost of the graph's hardest position.
  [[nodiscard]] int depth() const { return sizeOf(graph_.fromGoal()) - 1; }
  [[nodiscard]] std::uint64_t work() const { return graph_.work() + ownWork_; }
  [[nodiscard]] std::uint64_t positions() const { return positions_; }

 private:
  enum class Phase : std::uint8_t { proposing, listing, measuring };
  static constexpr int kBases = 15;
  static constexpr unsigned kMostLeastBreadth = 3;

  void propose();
  void begin(unsigned breadth);
  Status list();
  void judge();
  [[nodiscard]] bool isTooWide() const;

  const PieceCatalog* catalog_;
  MemoryBudget* budget_;
  Random random_;
  LayoutSampler sampler_;
  PositionGraph graph_;
  LayoutMemo memo_;
  std::uint64_t ownWork_ = 0;
  std::uint64_t positions_ = 0;

  Phase phase_ = Phase::proposing;
  Layout proposal_;
  // From 1; each step up allows a graph twice as wide.
  unsigned breadth_ = 1;
  unsigned leastBreadth_ = 1;

  // From 1, as 0 would be a multiple of every power of four, and allow any width.
  std::uint32_t climbs_ = 1;
  // Of this climb: the depth of the layout at which it stands, if it has begun, and the greatest.
  std::optional<int> depth_;
  int summit_ = 0;
  int triesSinceSummit_ = 0;
  // Positions of that layout's graph, to which changes are made.
  std::array<Layout, kBases> bases_;
};

// How many positions a graph of a catalog's may have, for two of them to fit the budget.
PositionId mostPositions(const PieceCatalog& catalog, const MemoryBudget& budget);

}  // namespace heist
