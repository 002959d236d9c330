#pragma once

#include <optional>
#include <span>
#include <vector>

#include "shop/model/footprints.hpp"
#include "shop/model/model.hpp"

namespace heist {

// Lists moves on a board of any size, each once. A piece on kNoSpot is missing.
class MoveLister {
 public:
  MoveLister(const Model& model, Count count);

  // The list lasts until the next call.
  std::span<const Move> movesFrom(PositionView position, const PieceSet& movers = ~PieceSet{});
  [[nodiscard]] PieceSet movablePieces(PositionView position);

 private:
  void place(PositionView position);
  Move* addRuns(Move* end, PieceIndex piece, Spot from, unsigned open);
  Move* addWays(Move* end, PieceIndex piece, Spot from, unsigned open);

  const Model* model_;
  Count count_;
  std::vector<const Footprints*> footprints_;
  Bitboard occupied_{};
  std::vector<Move> moves_;
  // By spot: the number of the last flood that came there.
  std::vector<std::uint32_t> flooded_;
  std::uint32_t floods_ = 0;
};

}  // namespace heist
