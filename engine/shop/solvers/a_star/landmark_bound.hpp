#pragma once

#include "shop/model/flood_fill.hpp"

namespace heist {

// A lower bound under every count: the goal pieces' travel, plus one for each ring of furniture around the
// lead, which is the largest piece with a goal.
//
// Flood the spots that the lead can reach while nothing else moves. If its goal is not among them, one of the
// pieces at the rim must move, at a cost of at least 1. Take all those away and flood again. The rings share
// no piece, and leave out the pieces whose travel is already counted, so the costs add up.
class LandmarkBound {
 public:
  explicit LandmarkBound(const Model& model) : model_(&model), lead_(model, model.lead()) {}

  // It may stop counting at `enough`.
  [[nodiscard]] int of(PositionView position, int enough = kNever) const;

 private:
  const Model* model_;
  FloodFill lead_;
};

}  // namespace heist
