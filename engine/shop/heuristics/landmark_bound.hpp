#pragma once

#include <memory>

#include "shop/heuristics/heuristic.hpp"
#include "support/memory.hpp"

namespace heist {

// A lower bound under every count: the goal pieces' travel, plus the furniture that the lead has to disturb.
// Pieces whose travel is counted already are left out of the furniture, so the two add up. A piece on kNoSpot
// is missing.
//
// Flood the spots that the lead can reach while nothing else moves. If its goal is not among them, one of the
// pieces at the rim must move: they are a landmark. Take them all away and flood again. These rings share no
// piece, so each costs at least 1.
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

  virtual Rings ringsOf(PositionView position) = 0;
  // The same with minimum constraint removal for the rings: the fewest pieces that any one way of the lead
  // runs into. That is a search of its own, and where it would take long the answer is yes.
  virtual bool mayBeWithin(PositionView position, int cost) = 0;
};

}  // namespace heist
