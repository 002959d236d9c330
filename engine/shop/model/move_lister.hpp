#pragma once

#include <vector>

#include "shop/model/model.hpp"

namespace heist {

// Lists moves on a board of any size.
class MoveLister {
 public:
  MoveLister(const Model& model, Count count) : model_(&model), count_(count) {}

  // The list lasts until the next call.
  const std::vector<Move>& movesFrom(PositionView position, const PieceSet& movers = ~PieceSet{});

 private:
  void addMovesOf(PieceIndex piece, Spot from, const CellSet& others);

  const Model* model_;
  Count count_;
  std::vector<Move> moves_;
};

}  // namespace heist
