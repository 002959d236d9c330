#pragma once

#include <memory>
#include <vector>

#include "shop/analysis/piece_catalog.hpp"
#include "shop/analysis/scorer.hpp"
#include "shop/portfolio/portfolio.hpp"

namespace heist {

// A layout with a shortest route, whose steps number the pieces as the layout does.
struct SolvedLayout {
  Layout layout;
  std::vector<Step> steps;
};

// Scores a layout by its own cost, which the portfolio proves. That needs no position graph, so it works in
// roomy shops and with many pieces that leave. Every level that is made also gets its route here.
class SolvingScorer final : public Scorer {
 public:
  // The portfolio may use what is left of the budget.
  SolvingScorer(const PieceCatalog& catalog, const MemoryBudget& budget)
      : catalog_(&catalog), budget_(&budget) {}

  void restart(const Layout& layout, int effort, DepthRange wanted) override;
  Status step() override;
  [[nodiscard]] std::uint64_t work() const override { return work_; }
  [[nodiscard]] std::uint64_t positions() const override { return positions_; }

  [[nodiscard]] std::optional<int> depth() const override;
  void pickAtCost(int cost, Random& random, Layout& layout) const override;
  void pickParent(Random& /*random*/, Layout& layout) const override { layout = layout_; }

  // Once it is done, the bounds on the layout's cost, even if it gave up.
  [[nodiscard]] const Findings& findings() const { return portfolio_->findings(); }
  // It must have a depth.
  [[nodiscard]] SolvedLayout solved() const;

 private:
  const PieceCatalog* catalog_;
  const MemoryBudget* budget_;
  Layout layout_;
  std::uint64_t mostNanoseconds_ = 0;
  DepthRange wanted_;
  Shop shop_;
  std::unique_ptr<Portfolio> portfolio_;
  std::uint64_t work_ = 0;
  std::uint64_t positions_ = 0;
};

}  // namespace heist
