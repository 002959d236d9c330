#include "shop/portfolio/strategies.hpp"

#include <utility>

#include "shop/portfolio/tuning.hpp"
#include "shop/solvers/a_star/a_star.hpp"
#include "shop/solvers/abstraction_refinement/blockade_search.hpp"
#include "shop/solvers/beam/corridor_beam.hpp"
#include "shop/solvers/beam/pattern_beam.hpp"
#include "shop/solvers/breadth_first/breadth_first_ida_star.hpp"
#include "shop/solvers/breadth_first/breadth_first_search.hpp"
#include "shop/solvers/eager_exits/eager_exit_search.hpp"
#include "shop/solvers/hierarchical_ida_star/hierarchical_ida_star.hpp"
#include "shop/solvers/ida_star/ida_star.hpp"
#include "shop/solvers/large_neighbourhood/neighbourhood_search.hpp"
#include "shop/solvers/novelty/novelty_search.hpp"
#include "shop/solvers/partial_order/partial_order_planner.hpp"
#include "shop/solvers/row_by_row/row_by_row.hpp"
#include "shop/solvers/symbolic_a_star/subset_search.hpp"
#include "shop/solvers/symbolic_a_star/symbolic_a_star.hpp"
#include "shop/solvers/tile_beam/tile_beam_restarts.hpp"

namespace heist {
namespace {

using namespace tuning;

double freeShareOf(const Model& model) {
  const int floor = model.shop().floorCells();
  return static_cast<double>(floor - model.occupied(model.start()).size()) / floor;
}

class StrategyList {
 public:
  explicit StrategyList(const Model& model) : guarantees_(model.guarantees()) {}

  // Adds the strategy and returns true, unless the rules lack a guarantee that it needs.
  bool add(const Guarantees& needs, StrategySpec spec) {
    if (guarantees_.cover(needs)) specs_.push_back(std::move(spec));
    return guarantees_.cover(needs);
  }
  template <class Search, class... Extra>
  bool add(StrategySpec spec, const Extra&... extra) {
    spec.make = [=](const Model& model, MemoryBudget& budget,
                    Findings& findings) -> std::unique_ptr<Strategy> {
      return std::make_unique<Search>(model, budget, findings, extra...);
    };
    return add(Search::kNeeds, std::move(spec));
  }
  std::vector<StrategySpec> take() { return std::move(specs_); }

 private:
  Guarantees guarantees_;
  std::vector<StrategySpec> specs_;
};

void addGeneralSearches(StrategyList& list, const Model& model) {
  // It knows the travel of one robot only, so with other goals plain A* may have the better bound.
  if (list.add<SymbolicAStar>({"symbolic A*"}) && model.goalPieces().size() == 1 && model.quotas().empty())
    return;
  // With eager exits, breadth-first search visits only a part of what it would without.
  if (!list.add<EagerExitSearch>({"breadth-first search with eager exits"})) {
    list.add(kBreadthFirstNeeds, {.name = "breadth-first search",
                                  .weight = isSmallAndCrowded(model) ? kLevellingOff : 1,
                                  .make = [](auto&... parts) { return makeBreadthFirstSearch(parts...); }});
  }
  if (PartialOrderPlanner::suits(model)) list.add<PartialOrderPlanner>({kPartialOrderName});
  if (model.count() != Count::pushes) list.add<HierarchicalIdaStar>({"hierarchical IDA*"});
  list.add<AStar>({kAStarName});
  if (BreadthFirstIdaStar::suits(model) && freeShareOf(model) < kRoomyAbove) {
    const SharedPatterns patterns;
    list.add<BreadthFirstIdaStar>({.name = "breadth-first IDA*", .delay = kWorkBeforeDatabases}, patterns);
    list.add<PatternBeam>({"pattern database beam search", Role::finder, kPatternBeamWeight,
                           kWorkBeforeDatabases, kPatternBeamFirstTry},
                          patterns);
  }
}

}  // namespace

bool isSmallAndCrowded(const Model& model) {
  return model.shop().floorCells() <= kSmallFloor && freeShareOf(model) < kRoomyAbove;
}

std::vector<StrategySpec> strategiesFor(const Model& model, const std::optional<TilePuzzle>& tiles) {
  StrategyList list(model);
  const bool hasTiles = tiles && tiles->unhindered;
  const bool isRectangle = hasTiles && RowByRow::suits(*tiles);
  const auto databases = std::make_shared<SharedTileDatabases>();
  if (hasTiles && tiles->exact) list.add<IdaStar>({.name = "IDA*", .isSteady = true}, *tiles, databases);
  if (!isRectangle || !tiles->exact) addGeneralSearches(list, model);
  if (isRectangle) list.add<RowByRow>({"row by row", Role::finder}, *tiles);
  if (hasTiles) list.add<TileBeamRestarts>({"tile beam search", Role::finder}, *tiles, databases);
  // A rectangle of tiles with the right parity always has a route.
  if (isRectangle && tiles->exact) return list.take();
  if (!isRectangle) list.add<BlockadeSearch>({"abstraction refinement", Role::blockade});

  const bool isTight = freeShareOf(model) < kTightBelow;
  const double guessing = isTight ? kLongShot : 1;
  if (HillClimbing::suits(model)) list.add<HillClimbing>({"enforced hill-climbing", Role::finder});
  // Where a few robots are enough, novelty search gives routes three times as long, and later.
  if (list.add<SubsetSearch>({"subset search", Role::finder})) {
    list.add<NoveltySearch>({"novelty search", Role::finder, 1, kRouteWantedBy});
    return list.take();
  }
  const std::uint64_t delay = isSmallAndCrowded(model) ? kWorkBeforeFindersIfCrowded : 0;
  list.add<CorridorBeam>({"corridor beam search", Role::finder, guessing, delay});
  list.add<LargeNeighbourhoodSearch>(
      {"large neighbourhood search", Role::finder, guessing * kNeighbourhoodWeight, delay});
  if (isRectangle) return list.take();
  // In a dense room its routes are long, but where the other finders are slow it has one far sooner.
  list.add<NoveltySearch>({.name = "novelty search",
                           .role = Role::finder,
                           .weight = isTight ? 1 : kLongShot,
                           .delay = delay,
                           .weightWithoutRoute = freeShareOf(model) < kRoomyAbove ? 1.0 : 0.0});
  return list.take();
}

}  // namespace heist
