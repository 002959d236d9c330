#pragma once

#include "shop/rules/shop.hpp"

namespace heist {

// Facts about a shop's rules that a search's argument may rest on. Each strategy names those that it needs.
struct Guarantees {
  // Every move can be taken back at the same cost, so every piece stays on the floor.
  bool reversible = false;
  // A unit of cost takes a piece along one straight line.
  bool straightMoves = false;

  [[nodiscard]] bool cover(const Guarantees& needs) const {
    return (reversible || !needs.reversible) && (straightMoves || !needs.straightMoves);
  }
};

inline Guarantees guaranteesOf(const Shop& shop) {
  return {.reversible = true, .straightMoves = shop.count != Count::moves};
}

}  // namespace heist
