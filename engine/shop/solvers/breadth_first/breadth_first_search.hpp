#pragma once

#include <memory>

#include "shop/solvers/strategy.hpp"

namespace heist {

inline constexpr Guarantees kBreadthFirstNeeds{};

// Breadth-first search for crowded shops, where raw speed decides. Null where the shop does not fit its
// words: more than 64 floor cells or 32 pieces, or a key of more than 127 bits.
std::unique_ptr<Strategy> makeBreadthFirstSearch(const Model& model, MemoryBudget& budget,
                                                 Findings& findings);

}  // namespace heist
