#pragma once

#include "shop/analysis/annealer.hpp"
#include "shop/analysis/listing_scorer.hpp"
#include "shop/analysis/solving_scorer.hpp"

namespace heist {

// Looks for deep layouts with two annealers, one for each scorer. Listing is far better where graphs are
// small, and finds nothing where they are large. Which holds is not known beforehand, so both run, and the
// one that has found the deeper layout gets most of the work.
class LayoutSearch {
 public:
  // With a `target`, layouts of that cost are wanted, and otherwise the hardest.
  LayoutSearch(const PieceCatalog& catalog, MemoryBudget& budget, std::uint64_t seed, int target = kNever);

  // Call it before the first step.
  void startFrom(const Layout& layout);
  void listWiderGraphs() { byListing_.raiseEffort(); }
  // Call it when the deepest layouts clash with the pack. The solving annealer then tries only layouts that
  // are sure to fit, and it no longer loses work for being behind the listing annealer.
  void steerAwayFrom(const TakenLevels& taken) {
    bySolving_.avoid(taken);
    isSteered_ = true;
  }

  // Returns `done` each time that a layout has been scored or given up. The next call starts another.
  Status step();

  // The scorer of that layout, and its graph if it was listed.
  [[nodiscard]] const Scorer& scorer() const { return current_->scorer(); }
  [[nodiscard]] const PositionGraph* graph() const {
    return current_ == &byListing_ ? &listing_.graph() : nullptr;
  }
  [[nodiscard]] bool isBetweenLayouts() const { return !current_->isScoring(); }
  // -1 until a layout has been scored.
  [[nodiscard]] int deepest() const { return std::max(byListing_.deepest(), bySolving_.deepest()); }
  [[nodiscard]] int deepestListed() const { return byListing_.deepest(); }
  [[nodiscard]] std::uint64_t work() const { return byListing_.work() + bySolving_.work(); }
  [[nodiscard]] std::uint64_t positions() const { return listing_.positions() + solving_.positions(); }

 private:
  Annealer& nextInTurn();

  ListingScorer listing_;
  SolvingScorer solving_;
  Annealer byListing_;
  Annealer bySolving_;
  bool isSteered_ = false;
  Annealer* current_ = &byListing_;
};

}  // namespace heist
