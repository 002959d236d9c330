#pragma once

#include <memory>

#include "shop/heuristics/heuristic.hpp"
#include "support/memory.hpp"

namespace heist {

// A lower bound under every count: the goal pieces' travel, plus the furniture that the lead has to disturb.
// A piece that adds to the travel is not counted as furniture, so the two parts can be added. A piece on
// kNoSpot is missing.
//
// Flood the spots that the lead can reach while nothing else moves. If its goal is not among them, one of the
// pieces at the rim must move. That ring of pieces is a landmark. Take the whole ring away and flood again.
// The rings share no piece, so each costs at least 1.
class LandmarkBound : public Heuristic {
 public:
  static constexpr Guarantees kNeeds{.reversibleOnFloor = true, .monotone = true};

  struct Rings {
    int bound = 0;
    // The pieces of the innermost ring, and of all of them.
    PieceSet first;
    PieceSet all;
  };

  explicit LandmarkBound(const Model& model) : Heuristic(model, kNeeds) {}
  // The model must have a lead.
  static std::unique_ptr<LandmarkBound> make(const Model& model, MemoryBudget& budget);

  // These two hold for the routes that move none of the `frozen` pieces, which therefore count as walls.
  virtual Rings ringsOf(PositionView position, const PieceSet& frozen) = 0;
  // False only if the position costs more than `cost`. In place of the rings it uses minimum constraint
  // removal: the fewest pieces that any one path of the lead runs into. That takes a search, and if the
  // search would take long the answer is true.
  virtual bool mayBeWithin(PositionView position, int cost, const PieceSet& frozen) = 0;
};

}  // namespace heist
