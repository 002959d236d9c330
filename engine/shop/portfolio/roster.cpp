#include "shop/portfolio/roster.hpp"

#include <utility>

#include "shop/solvers/a_star/a_star.hpp"
#include "shop/solvers/abstraction_refinement/blockade_search.hpp"
#include "shop/solvers/beam/beam_restarts.hpp"
#include "shop/solvers/breadth_first/breadth_first_search.hpp"
#include "shop/solvers/breadth_first/iterative_deepening.hpp"
#include "shop/solvers/breadth_first/pattern_beam.hpp"
#include "shop/solvers/eager_exits/eager_exit_search.hpp"
#include "shop/solvers/hierarchical_ida_star/hierarchical_ida_star.hpp"
#include "shop/solvers/ida_star/ida_star.hpp"
#include "shop/solvers/neighbourhood/neighbourhood_search.hpp"
#include "shop/solvers/novelty/novelty_search.hpp"
#include "shop/solvers/partial_order/partial_order_planner.hpp"
#include "shop/solvers/row_by_row/row_by_row.hpp"
#include "shop/solvers/tile_beam/tile_beam_restarts.hpp"

namespace heist {
namespace {

// Classic puzzles leave a tenth to a fifth of the floor free, and random rooms over a third. Between the two,
// the finders that follow a guess stop doing better than those that do not.
constexpr double kTightBelow = 0.28;
// With more of the floor free than this, the lead walks round any three pieces, and pattern databases tell
// nothing.
constexpr double kRoomyAbove = 0.45;
constexpr int kSmallFloor = 36;
// In a small and crowded shop the layers grow ever more slowly, so the pace so far foretells too much work.
constexpr double kLevellingOff = 0.3;
// About what building them takes in a room of 8 by 8.
constexpr std::uint64_t kWorkBeforeDatabases = 200'000'000;
// By then the other finders have done most of what they can.
constexpr double kPatternBeamPromise = 1.5;
// For a finder that is out of its element. It earns more by finding routes.
constexpr double kLongShot = 0.1;

double freeShareOf(const Model& model) {
  const int floor = sizeOf(model.floor());
  return static_cast<double>(floor - model.occupied(model.start()).size()) / floor;
}

class Roster {
 public:
  explicit Roster(const Model& model) : guarantees_(guaranteesOf(model.shop())) {}

  [[nodiscard]] bool admits(const Guarantees& needs) const { return guarantees_.cover(needs); }
  void add(const Guarantees& needs, Recruit recruit) {
    if (admits(needs)) recruits_.push_back(std::move(recruit));
  }
  template <class Search, class... Extra>
  void add(Role role, double promise = 1, const Extra&... extra) {
    const auto make = [=](const Model& model, MemoryBudget& budget,
                          Findings& findings) -> std::unique_ptr<Strategy> {
      return std::make_unique<Search>(model, budget, findings, extra...);
    };
    add(Search::kNeeds, {.role = role, .promise = promise, .make = make});
  }
  void delayLast(std::uint64_t work) { recruits_.back().delay = work; }
  std::vector<Recruit> take() { return std::move(recruits_); }

 private:
  Guarantees guarantees_;
  std::vector<Recruit> recruits_;
};

void addGeneralSearches(Roster& roster, const Model& model) {
  if (roster.admits(EagerExitSearch::kNeeds)) {
    // It visits a part of what the others would.
    roster.add<EagerExitSearch>(Role::prover);
  } else {
    const auto make = [](const Model& some, MemoryBudget& budget, Findings& findings) {
      return makeBreadthFirstSearch(some, budget, findings);
    };
    roster.add(kBreadthFirstNeeds,
               {.partOfForecast = isSmallAndCrowded(model) ? kLevellingOff : 1, .make = make});
  }
  if (PartialOrderPlanner::suits(model)) roster.add<PartialOrderPlanner>(Role::prover);
  if (model.count() != Count::pushes) roster.add<HierarchicalIdaStar>(Role::prover);
  roster.add<AStar>(Role::prover);
  if (IterativeDeepening::suits(model) && freeShareOf(model) < kRoomyAbove) {
    const SharedPatterns patterns;
    roster.add<IterativeDeepening>(Role::prover, 1, patterns);
    roster.delayLast(kWorkBeforeDatabases);
    roster.add<PatternBeam>(Role::finder, kPatternBeamPromise, patterns);
    roster.delayLast(2 * kWorkBeforeDatabases);
  }
}

}  // namespace

bool isSmallAndCrowded(const Model& model) {
  return sizeOf(model.floor()) <= kSmallFloor && freeShareOf(model) < kRoomyAbove;
}

std::vector<Recruit> rosterFor(const Model& model, const std::optional<TilePuzzle>& tiles) {
  Roster roster(model);
  const bool hasTiles = tiles && tiles->unhindered;
  const bool isRectangle = hasTiles && RowByRow::suits(*tiles);
  if (hasTiles && tiles->exact) roster.add<IdaStar>(Role::prover, 1, *tiles);
  if (!isRectangle || !tiles->exact) addGeneralSearches(roster, model);
  if (isRectangle) roster.add<RowByRow>(Role::finder, 1, *tiles);
  if (hasTiles) roster.add<TileBeamRestarts>(Role::finder, 1, *tiles);
  // A rectangle of tiles with the right parity always has a route.
  if (isRectangle && tiles->exact) return roster.take();
  if (!isRectangle) roster.add<BlockadeSearch>(Role::blockade);

  const bool isTight = freeShareOf(model) < kTightBelow;
  const double guessing = isTight ? kLongShot : 1;
  if (HillClimbing::suits(model)) roster.add<HillClimbing>(Role::finder);
  roster.add<BeamRestarts>(Role::finder, guessing);
  roster.add<NeighbourhoodSearch>(Role::finder, guessing / 2);
  if (!isRectangle) roster.add<NoveltySearch>(Role::finder, isTight ? 1 : kLongShot);
  return roster.take();
}

}  // namespace heist
