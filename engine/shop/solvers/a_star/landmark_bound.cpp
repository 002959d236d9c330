#include "shop/solvers/a_star/landmark_bound.hpp"

#include <array>

namespace heist {

int LandmarkBound::of(PositionView position, int enough) const {
  const PieceIndex lead = model_->lead();
  int bound = model_->travel(position);
  if (position[lead] == model_->kind(lead).gone) return bound;
  std::array<std::uint8_t, kMostPieces> standing{};
  int standingCount = 0;
  CellSet furniture;
  for (PieceIndex piece = 0; piece < model_->pieces(); ++piece) {
    if (piece == lead || model_->kind(piece).costToGoal[position[piece]] > 0) continue;
    if (position[piece] == model_->kind(piece).gone) continue;
    standing[standingCount++] = static_cast<std::uint8_t>(piece);
    furniture.add(model_->shape(piece), model_->place(piece, position[piece]));
  }

  CellSet region;
  region.add(model_->place(lead, position[lead]));
  for (; bound < enough; ++bound) {
    region = lead_.spread(region, lead_.spotsClearOf(furniture), Count::moves);
    if (region.meets(lead_.goals())) break;
    const CellSet rim = lead_.cellsUnder(lead_.spread(region, lead_.spots(), Count::pushes));
    for (int index = standingCount - 1; index >= 0; --index) {
      const PieceIndex piece = standing[index];
      const Place place = model_->place(piece, position[piece]);
      if (!rim.overlaps(model_->shape(piece), place)) continue;
      furniture.toggle(model_->shape(piece), place);
      standing[index] = standing[--standingCount];
    }
  }
  return bound;
}

}  // namespace heist
