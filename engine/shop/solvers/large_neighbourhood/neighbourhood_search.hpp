#pragma once

#include <optional>
#include <vector>

#include "shop/solvers/large_neighbourhood/descent.hpp"
#include "shop/solvers/strategy.hpp"

namespace heist {

// Large neighbourhood search: takes a few pieces that are in each other's way out of the best route, puts
// them back one by one in another order, and keeps the outcome if it is no longer. While there is no route,
// it starts from the empty shop, which is prioritized planning. It suits roomy shops, above all those with
// many goals.
class LargeNeighbourhoodSearch final : public Strategy {
 public:
  static constexpr Guarantees kNeeds = Descent::kNeeds;

  LargeNeighbourhoodSearch(const Model& model, MemoryBudget& budget, Findings& findings)
      : Strategy(model, budget, findings, kNeeds), reinsertion_(Reinsertion::make(model, budget)) {}

  Status step() override;

 private:
  void sortOrder();
  void startAfresh();
  void restart();
  void destroy();
  void repair();
  [[nodiscard]] int leastCost(PieceIndex piece) const;
  void shuffleMissing();

  std::unique_ptr<Reinsertion> reinsertion_;
  // Shortens a route that another strategy has found.
  std::optional<Descent> descent_;
  std::optional<PartialRoute> current_;
  int adopted_ = kNever;
  // The least cost since the last start, and the trials since it was reached.
  int least_ = kNever;
  int trials_ = 0;

  PartialRoute trial_;
  // The pieces that are still to be put back. The last goes first.
  std::vector<PieceIndex> missing_;
  int costLimit_ = kNever;
  // The order of planning while there is no route. A piece that found no path is planned earlier next time.
  std::vector<PieceIndex> order_;
};

}  // namespace heist
