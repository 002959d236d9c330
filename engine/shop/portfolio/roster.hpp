#pragma once

#include <cstdint>
#include <functional>
#include <memory>
#include <optional>
#include <vector>

#include "shop/model/tile_puzzle.hpp"
#include "shop/solvers/strategy.hpp"

namespace heist {

enum class Role : std::uint8_t { prover, finder, blockade };

struct Recruit {
  Role role = Role::prover;
  // For a finder: how well it is likely to do in this shop, against 1 for the likeliest.
  double promise = 1;
  // For a prover: how much of the work that its pace foretells it is likely to need.
  double partOfForecast = 1;
  // For a prover that must build tables before it can show its pace: the work that the others get first.
  std::uint64_t delay = 0;
  // Called when its first turn comes, so that a small shop pays for no more than it uses. Null if the shop is
  // too large for it.
  std::function<std::unique_ptr<Strategy>(const Model&, MemoryBudget&, Findings&)> make;
};

// Such a shop has few enough positions to list.
bool isSmallAndCrowded(const Model& model);

// The strategies whose arguments hold under the shop's rules and that may be of use. The first gets a head
// start.
std::vector<Recruit> rosterFor(const Model& model, const std::optional<TilePuzzle>& tiles);

}  // namespace heist
