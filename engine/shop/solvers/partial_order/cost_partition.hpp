#pragma once

#include <vector>

#include "shop/solvers/partial_order/projection.hpp"

namespace heist {

// A lower bound on the rest of the lead's way, with the furniture that stands ahead of it.
//
// A spot's level is its distance from the goal on an empty floor, which for an exit at the top is its row.
// The lead must enter each level below its own, and first does so at some spot. Each piece is charged at one
// level only, with the pushes that it needs to get clear of that spot, so no push counts twice. The cheapest
// choice of spots is found as a shortest path. A slide crosses many levels at once, so no piece is charged
// when slides are counted.
class CostPartition {
 public:
  CostPartition(const Model& model, std::vector<Projection>& projections);

  // `level` is the least that the lead has reached so far.
  [[nodiscard]] int rest(int level, Spot leadSpot) const;
  // Whether `rest` still charges for the piece.
  [[nodiscard]] bool isAhead(PieceIndex piece, int level) const { return chargedAt_[piece] < level; }

 private:
  void chooseLevel(PieceIndex piece, Projection& projection, int levels, std::vector<int>& charges);
  void addLevel(const std::vector<int>& charges);

  const Kind* lead_;
  std::vector<int> chargedAt_;
  std::vector<std::vector<int>> rest_;
};

}  // namespace heist
