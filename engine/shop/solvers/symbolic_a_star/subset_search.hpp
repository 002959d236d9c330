#pragma once

#include <memory>
#include <utility>
#include <vector>

#include "shop/solvers/symbolic_a_star/symbolic_a_star.hpp"

namespace heist {

// Finds a short route for robots early. A helper is a robot that the goal does not name. Each round lets only
// one, two or three helpers move, and turns the others into walls. A route of that far smaller puzzle is a
// route of the whole, but its lower bounds do not hold for the whole, so each round has its own findings.
class SubsetSearch final : public Strategy {
 public:
  static constexpr Guarantees kNeeds = SymbolicAStar::kNeeds;

  SubsetSearch(const Model& model, MemoryBudget& budget, Findings& findings);

  Status step() override;

 private:
  struct Round {
    Round(Shop smaller, MemoryBudget& budget, int ceiling)
        : shop(std::move(smaller)), model(shop), findings(ceiling), search(model, budget, findings) {}

    Shop shop;
    Model model;
    Findings findings;
    SymbolicAStar search;
  };

  bool beginRound();
  [[nodiscard]] Route inWholeShop(const Route& route) const;

  // The robots that the goal does not name.
  std::vector<PieceIndex> helpers_;
  int rounds_ = 0;
  std::unique_ptr<Round> round_;
  // The robots of the round's shop, in its order.
  std::vector<PieceIndex> movers_;
};

}  // namespace heist
