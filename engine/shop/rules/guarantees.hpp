#pragma once

#include "shop/rules/shop.hpp"

namespace heist {

// Facts about a shop's rules that a search's argument may rest on. No strategy or heuristic can be
// constructed without naming those that it needs, nor in a shop that lacks one: see `Model::require`.
struct Guarantees {
  // Every move can be taken back: there is no door and no ice.
  bool reversible = false;
  // A piece may stop anywhere on its way, so a move that leaves it on the floor can be taken back.
  bool reversibleOnFloor = false;
  // Taking a piece away, with its share of the goal, never makes a shop harder. On ice it may have been the
  // only brake.
  bool monotone = false;
  // A unit of cost takes a piece along one straight line.
  bool straightMoves = false;
  // A unit of cost is one push.
  bool singlePushes = false;
  // A piece that can leave loses nothing by leaving at once. That holds in moves alone, where the way to the
  // door costs the same from everywhere.
  bool eagerExits = false;
  // It is known beforehand which pieces must reach a goal: no group has more pieces than places.
  bool knownGoalPieces = false;
  // The pieces are robots: single cells on ice, none of which can leave.
  bool robots = false;

  [[nodiscard]] bool cover(const Guarantees& needs) const {
    return reversible >= needs.reversible && reversibleOnFloor >= needs.reversibleOnFloor &&
           monotone >= needs.monotone && straightMoves >= needs.straightMoves &&
           singlePushes >= needs.singlePushes && eagerExits >= needs.eagerExits &&
           knownGoalPieces >= needs.knownGoalPieces && robots >= needs.robots;
  }
};

Guarantees guaranteesOf(const Shop& shop);

}  // namespace heist
