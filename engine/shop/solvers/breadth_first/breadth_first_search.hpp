#pragma once

#include <memory>

#include "shop/heuristics/pattern_bound.hpp"
#include "shop/solvers/strategy.hpp"

namespace heist {

inline constexpr Guarantees kBreadthFirstNeeds{};

// Whether the shop fits the search's words: at most 64 floor cells and 32 pieces.
bool fitsBreadthFirstSearch(const Model& model);

struct BreadthFirstOptions {
  // With a bound, it drops the positions that cannot beat the findings' upper bound.
  PatternBound* bound = nullptr;
  // With a bound and a width, it goes on from only so many positions of each layer. Then its routes count,
  // and nothing else that it finds.
  int width = 0;
  // Without a bound, it looks ahead for the goal once a layer has this many positions. Smaller searches are
  // over at once, and list every position that is nearer than the goal, which is the plainest proof.
  std::size_t lookaheadFrom = 4000;
};

// Breadth-first search for crowded shops, where raw speed decides. Null where the shop does not fit, or its
// keys would take more than 127 bits.
std::unique_ptr<Strategy> makeBreadthFirstSearch(const Model& model, MemoryBudget& budget, Findings& findings,
                                                 BreadthFirstOptions options = {});

}  // namespace heist
