#pragma once

#include <cstdint>
#include <vector>

#include "shop/model/floor_plan.hpp"
#include "support/memory.hpp"

namespace heist {

// A lower bound in slides on the rest of the lead's way: its runs, plus one for each piece that it is the
// first to run into. Pieces that must move anyway count nothing. The cheapest way is found by a search over
// the lead's spot and the pieces met so far, and what it learns is cached.
//
// Pieces that the lead has left behind are treated as met. That can only lower the bound, and it lets many
// paths share one entry of the cache.
class Lookahead {
 public:
  // One bit for each of the first 64 pieces. Any others count nothing.
  using MetPieces = std::uint64_t;

  struct NextRun {
    MetPieces met;
    Spot to;
    Direction direction;
  };

  Lookahead(const Model& model, const FloorPlan& floor, MemoryBudget& budget);

  static MetPieces bitOf(PieceIndex piece) { return piece < 64 ? bitAt<MetPieces>(piece) : 0; }
  // The runs towards the goal come first.
  [[nodiscard]] const std::vector<NextRun>& runsFrom(Spot spot) const { return runs_[spot]; }
  // Adds to `work`. If the search would take long, or has no memory, it returns true.
  bool mayFinishWithin(Spot spot, MetPieces met, int cost, std::uint64_t& work);

 private:
  // The rest costs at least `least`, and is taken to cost at most `most`.
  struct Entry {
    MetPieces met;
    Spot spot;
    std::int16_t least;
    std::int16_t most;
  };

  bool search(Spot spot, MetPieces met, int cost);

  const Kind* lead_;
  std::vector<std::vector<NextRun>> runs_;
  // By the lead's distance from the goal: the pieces that count nothing from there on.
  std::vector<MetPieces> behind_;
  Buffer<Entry> cache_;
  int visits_ = 0;
};

}  // namespace heist
