#pragma once

#include "shop/rules/shop.hpp"

namespace heist {

// Facts about a shop's rules that a search's proof may rely on. Each strategy and heuristic must name the
// facts that it needs, and cannot be constructed for a shop that lacks one: see `Model::require`.
struct Guarantees {
  // Every move can be taken back: there is no door and no ice.
  bool reversible = false;
  // A piece may stop anywhere on its way, so every move but one through a door can be taken back.
  bool reversibleOnFloor = false;
  // Taking a piece away, with its part of the goal, never makes a shop harder. That is false on ice, where
  // the piece may be a brake: something that another piece needs to slide against in order to stop.
  bool monotone = false;
  // A unit of cost takes a piece along one straight line.
  bool straightMoves = false;
  // A unit of cost is one push.
  bool singlePushes = false;
  // A piece that can leave loses nothing by leaving at once. That holds only when moves are counted, since
  // the way to the door then costs 1 from anywhere.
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
