#pragma once

#include "shop/rules/shop.hpp"

namespace heist {

// Facts about a shop's rules that a search's argument may rest on. Each strategy names those that it needs.
//
// Two hold under all rules. Taking a piece away, with its share of the goal, never makes a shop harder. And a
// move that leaves its piece on the floor can be taken back.
struct Guarantees {
  // Every move can be taken back: there is no door.
  bool reversible = false;
  // A unit of cost takes a piece along one straight line.
  bool straightMoves = false;
  // A unit of cost is one push.
  bool singlePushes = false;
  // A piece that can leave loses nothing by leaving at once. That holds in moves alone, where the way to the
  // door costs the same from everywhere.
  bool eagerExits = false;
  // It is known beforehand which pieces must reach a goal: no group has more pieces than places.
  bool knownGoalPieces = false;

  [[nodiscard]] bool cover(const Guarantees& needs) const {
    return reversible >= needs.reversible && straightMoves >= needs.straightMoves &&
           singlePushes >= needs.singlePushes && eagerExits >= needs.eagerExits &&
           knownGoalPieces >= needs.knownGoalPieces;
  }
};

Guarantees guaranteesOf(const Shop& shop);

}  // namespace heist
