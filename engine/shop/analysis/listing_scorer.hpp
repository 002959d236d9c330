#pragma once

#include "shop/analysis/layout_memo.hpp"
#include "shop/analysis/piece_catalog.hpp"
#include "shop/analysis/scorer.hpp"

namespace heist {

// Scores a layout by the hardest position of its whole graph. A deep graph is thin, so one that widens
// quickly is given up early, and so is one that was listed before.
class ListingScorer final : public Scorer {
 public:
  ListingScorer(const PieceCatalog& catalog, MemoryBudget& budget)
      : catalog_(&catalog), budget_(&budget), graph_(catalog.model(), budget, catalog.mostPieces()) {}

  void restart(const Layout& layout, int effort, DepthRange wanted) override;
  Status step() override;
  [[nodiscard]] std::uint64_t work() const override { return graph_.work(); }
  [[nodiscard]] std::uint64_t positions() const override { return positions_; }

  [[nodiscard]] std::optional<int> depth() const override;
  void pickAtCost(int cost, Random& random, Layout& layout) const override;
  void pickParent(Random& random, Layout& layout) const override;

  [[nodiscard]] const PositionGraph& graph() const { return graph_; }

 private:
  Status list();
  [[nodiscard]] bool isTooWide() const;

  const PieceCatalog* catalog_;
  MemoryBudget* budget_;
  PositionGraph graph_;
  LayoutMemo memo_;
  int effort_ = 0;
  bool isListed_ = false;
  std::uint64_t positions_ = 0;
};

// How many positions a graph may have, so that two such graphs fit the budget.
PositionId mostPositions(const PieceCatalog& catalog, const MemoryBudget& budget);

}  // namespace heist
