#pragma once

#include <array>
#include <cstdint>
#include <optional>

#include "shop/analysis/layout_sampler.hpp"
#include "shop/analysis/scorer.hpp"
#include "shop/analysis/taken_levels.hpp"

namespace heist {

// Simulated annealing with restarts, in search of deep layouts. One run from a random layout until it stops
// improving is a climb. Most climbs give the scorer little effort for each layout, and a few give it more,
// since some shops have no layout that is quick to score.
class Annealer {
 public:
  // A layout scores best at the `target` depth, and loses as much for being deeper as for being shallower.
  Annealer(const PieceCatalog& catalog, Scorer& scorer, LayoutSampler::Style style, std::uint64_t seed,
           int target)
      : scorer_(&scorer), target_(target), random_(seed), sampler_(catalog, random_, style) {}

  // Begins a climb at this layout, which is scored with this effort.
  void startFrom(const Layout& layout, int effort);
  // Gives every later climb more effort, up to a limit.
  void raiseEffort();
  // From now on, it scores only layouts that are sure to fit a pack that has these levels.
  void avoid(const TakenLevels& taken) { taken_ = &taken; }

  // Returns `done` each time that the scorer has finished with a layout. The next call starts another.
  Status step();

  [[nodiscard]] const Scorer& scorer() const { return *scorer_; }
  [[nodiscard]] bool isScoring() const { return isScoring_; }
  [[nodiscard]] bool isScoringStart() const { return isScoring_ && climbs_ == 1 && !score_; }
  // The greatest depth so far, or -1.
  [[nodiscard]] int deepest() const { return deepest_; }
  [[nodiscard]] std::uint64_t work() const { return scorer_->work() + proposingWork_; }

 private:
  static constexpr int kParents = 15;

  bool propose();
  int drawLeastScore();
  void judge(int depth);

  Scorer* scorer_;
  int target_;
  const TakenLevels* taken_ = nullptr;
  Random random_;
  LayoutSampler sampler_;
  std::uint64_t proposingWork_ = 0;
  int leastEffort_ = 0;
  int deepest_ = -1;

  Layout proposal_;
  bool isScoring_ = false;
  // What the proposal must score to be accepted. It is drawn first, so that the scorer can give up early.
  int leastScore_ = 0;

  // It counts from 1, because a climb's effort is chosen by the lowest set bit of its number.
  std::uint32_t climbs_ = 1;
  // The score of the climb's current layout, once it has one.
  std::optional<int> score_;
  int bestScore_ = 0;
  int triesSinceBest_ = 0;
  // Positions that the current layout can reach. Each proposal is a change to one of them.
  std::array<Layout, kParents> parents_;
};

}  // namespace heist
