#pragma once

#include <cstdint>
#include <vector>

#include "shop/model/position_keys.hpp"

namespace heist {

// A piece on a spot. `sample` names its kind, by the index of the model's first piece of that kind.
struct PlacedPiece {
  PieceIndex sample = 0;
  Spot spot = 0;
};

// Any number of pieces of a model's kinds, with those of one kind next to each other.
using Layout = std::vector<PlacedPiece>;

// The order of interchangeable pieces makes no difference to it.
inline std::uint64_t hashOf(const Layout& layout) {
  std::uint64_t hash = 0;
  for (const PlacedPiece piece : layout) hash ^= hashOf(piece.sample, piece.spot);
  return hash;
}

// The model's own pieces, in its order.
inline Layout layoutOf(const Model& model, PositionView position) {
  Layout layout;
  for (PieceIndex piece = 0; piece < model.pieces(); ++piece)
    layout.push_back({model.firstOfKind(piece), position[piece]});
  return layout;
}

}  // namespace heist
