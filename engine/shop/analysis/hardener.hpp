#pragma once

#include "shop/analysis/annealer.hpp"

namespace heist {

// Keeps the hardest position that annealing meets, beginning with the given shop's own graph. It never ends.
class Hardener {
 public:
  Hardener(const PieceCatalog& catalog, MemoryBudget& budget, std::uint64_t seed)
      : catalog_(&catalog), annealer_(catalog, budget, seed) {
    annealer_.startFrom(catalog.given());
  }

  Status step() {
    const Status status = annealer_.step();
    if (status == Status::done) keepIfHarder(annealer_.graph());
    return status == Status::full ? status : Status::running;
  }

  // -1 until a layout has been solved.
  [[nodiscard]] int cost() const { return cost_; }
  [[nodiscard]] const Layout& hardest() const { return hardest_; }
  [[nodiscard]] std::uint64_t positions() const { return annealer_.positions(); }

 private:
  // The very hardest position may be one that the sofa, or the last piece for some door, has already left.
  void keepIfHarder(const PositionGraph& graph) {
    for (std::size_t rank = graph.byDistance().size(); rank-- > 0;) {
      const PositionId id = graph.byDistance()[rank];
      if (graph.distance(id) <= cost_) return;
      graph.copyLayout(id, candidate_);
      if (!catalog_->suffices(candidate_)) continue;
      hardest_ = candidate_;
      cost_ = graph.distance(id);
    }
  }

  const PieceCatalog* catalog_;
  Annealer annealer_;
  Layout candidate_;
  Layout hardest_;
  int cost_ = -1;
};

}  // namespace heist
