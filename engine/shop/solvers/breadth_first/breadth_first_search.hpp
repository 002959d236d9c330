#pragma once

#include <memory>

#include "shop/heuristics/heuristic.hpp"
#include "shop/solvers/strategy.hpp"

namespace heist {

// Its sleep sets take a piece to be able to stop anywhere, whatever the others have done.
inline constexpr Guarantees kBreadthFirstNeeds{.reversibleOnFloor = true, .monotone = true};

// Whether the shop fits the search's words: at most 64 floor cells and 32 pieces.
bool fitsBreadthFirstSearch(const Model& model);

// Smaller searches are over at once, and list every position that is nearer than the goal, which is the
// plainest proof.
inline constexpr std::size_t kLookaheadFrom = 4000;

// Breadth-first search for crowded shops, where raw speed decides. It drops the positions that cannot beat
// the findings' upper bound, by the lead's distance and by the heuristic if there is one. Once a layer has
// `lookaheadFrom` positions, it looks ahead for the goal. Null where the shop does not fit, or exact keys
// would take more than 127 bits.
std::unique_ptr<Strategy> makeBreadthFirstSearch(const Model& model, MemoryBudget& budget, Findings& findings,
                                                 Heuristic* heuristic = nullptr,
                                                 std::size_t lookaheadFrom = kLookaheadFrom);

}  // namespace heist
