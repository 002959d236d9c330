#pragma once

#include <cstdint>
#include <functional>
#include <memory>
#include <optional>
#include <vector>

#include "shop/model/tile_puzzle.hpp"
#include "shop/portfolio/tuning.hpp"
#include "shop/solvers/strategy.hpp"

namespace heist {

enum class Role : std::uint8_t { prover, finder, blockade };

// How the portfolio makes and schedules one strategy.
struct StrategySpec {
  // The algorithm's name in the literature.
  const char* name = "";
  Role role = Role::prover;
  // For a finder, how well it is likely to do in this shop. For a prover, what its forecast is multiplied by.
  double weight = 1;
  // The work that the others get before it starts.
  std::uint64_t delay = 0;
  // For a finder: how long it has a large share from the start, for each unit of its weight.
  std::uint64_t firstTry = tuning::kFirstTry;
  // For a finder that is good at first routes only: its least weight while there is no route.
  double weightWithoutRoute = 0;
  // For a prover whose work grows by the same factor in every round, so that its forecast can be trusted.
  bool isSteady = false;
  // Called at its first turn, so that a small shop pays only for the strategies that it uses. Returns null if
  // the shop is too large for it.
  std::function<std::unique_ptr<Strategy>(const Model&, MemoryBudget&, Findings&)> make{};
};

inline constexpr const char* kAStarName = "partial-expansion A*";
inline constexpr const char* kPartialOrderName = "partial-order planning";

// Such a shop has few enough positions to list.
bool isSmallAndCrowded(const Model& model);

// The strategies whose arguments hold under the shop's rules and that may be of use. The first gets a head
// start.
std::vector<StrategySpec> strategiesFor(const Model& model, const std::optional<TilePuzzle>& tiles);

}  // namespace heist
