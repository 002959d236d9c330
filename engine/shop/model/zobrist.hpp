#pragma once

#include <cstdint>
#include <vector>

#include "shop/model/model.hpp"
#include "support/random.hpp"

namespace heist {

// Hashes that a move updates, the same for positions that differ only by interchangeable pieces. Two
// positions can share one, so they are for searches that prove nothing. None is zero, which marks an empty
// slot.
class Zobrist {
 public:
  explicit Zobrist(const Model& model) : model_(&model) {
    for (PieceIndex piece = 0; piece < model.pieces(); ++piece)
      firstOfKind_.push_back(piece > 0 && model.sameKind(piece, piece - 1) ? firstOfKind_.back() : piece);
  }

  // Pieces outside add nothing, as two of one kind would cancel out.
  [[nodiscard]] std::uint64_t of(PieceIndex piece, Spot spot) const {
    if (spot == model_->kind(piece).gone) return 0;
    return scramble(static_cast<std::uint64_t>(firstOfKind_[piece] + 1) * kMostSpots + spot) << 1;
  }
  [[nodiscard]] std::uint64_t of(PositionView position) const {
    std::uint64_t hash = 1;
    for (PieceIndex piece = 0; piece < model_->pieces(); ++piece) hash ^= of(piece, position[piece]);
    return hash;
  }
  [[nodiscard]] std::uint64_t after(std::uint64_t hash, PositionView position, Move move) const {
    return hash ^ of(move.piece, position[move.piece]) ^ of(move.piece, move.to);
  }

 private:
  const Model* model_;
  std::vector<PieceIndex> firstOfKind_;
};

}  // namespace heist
