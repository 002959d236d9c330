#pragma once

#include <memory>

#include "shop/heuristics/heuristic.hpp"
#include "shop/solvers/strategy.hpp"

namespace heist {

// The sleep sets assume that a piece can stop anywhere, whatever the other pieces have done.
inline constexpr Guarantees kBreadthFirstNeeds{.reversibleOnFloor = true, .monotone = true};

// Whether the shop fits the search's words: at most 64 floor cells and 32 pieces.
bool fitsBreadthFirstSearch(const Model& model);

// A search with smaller layers ends at once anyway. Without the lookahead it lists every position that is
// nearer than the goal, which is the simplest proof to explain.
inline constexpr std::size_t kLookaheadFrom = 4000;

// Breadth-first search for crowded shops, where raw speed decides. It drops the positions that cannot beat
// the upper bound, judged by the lead's distance and by the heuristic if there is one. Once a layer has
// `lookaheadFrom` positions, it looks ahead for the goal. Returns null if the shop does not fit, or if exact
// keys would take more than 127 bits.
std::unique_ptr<Strategy> makeBreadthFirstSearch(const Model& model, MemoryBudget& budget, Findings& findings,
                                                 Heuristic* heuristic = nullptr,
                                                 std::size_t lookaheadFrom = kLookaheadFrom);

}  // namespace heist
