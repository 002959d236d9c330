#pragma once

#include <cstdint>
#include <optional>

#include "shop/model/move_generator.hpp"
#include "shop/model/position_store.hpp"
#include "shop/solvers/strategy.hpp"

namespace heist {

// Breadth-first search in moves for shops with doors, in which every piece leaves as soon as it can.
//
// Take any route, let a piece leave at its first chance and strike out its later moves: that is a route too,
// and no longer. So each piece with a door costs one move to leave, and the search is over the other moves
// alone.
class EagerExitSearch : public Strategy {
 public:
  static constexpr Guarantees kNeeds{.reversibleOnFloor = true, .monotone = true, .eagerExits = true};

  EagerExitSearch(const Model& model, MemoryBudget& budget, Findings& findings)
      : EagerExitSearch(model, budget, findings, kNeeds, false) {}

  Status step() override;

 protected:
  EagerExitSearch(const Model& model, MemoryBudget& budget, Findings& findings, Guarantees needs,
                  bool climbs);

 private:
  // Moves out every piece that can leave, which is called draining. Returns the moves that are legal
  // afterwards.
  std::span<const Move> drain(Position& position, Route* exits = nullptr);
  [[nodiscard]] Route routeTo(PositionId id);
  bool nextLayer();
  Status expand();

  bool climbs_;
  MoveGenerator generator_;
  // It holds positions both before and after draining.
  PositionStore store_;
  BlockList<PositionId> parents_;
  // For each position, whether it is the result of draining, and so has been expanded already.
  BlockList<bool> drained_;
  PositionId next_ = 0;
  PositionId layerEnd_ = 0;
  int depth_ = -1;
  Position position_;
};

// Enforced hill-climbing, which finds a first route under any count. It is the same search, but it drops all
// other positions whenever a piece has left. That loses no route, since the moves so far could be taken back
// and an emptier shop is no harder. So if no more pieces can leave, the shop is impossible.
class HillClimbing final : public EagerExitSearch {
 public:
  static constexpr Guarantees kNeeds{.reversibleOnFloor = true, .monotone = true};

  HillClimbing(const Model& model, MemoryBudget& budget, Findings& findings)
      : EagerExitSearch(model, budget, findings, kNeeds, true) {}

  static bool suits(const Model& model) { return model.shop().hasDoors(); }
};

}  // namespace heist
