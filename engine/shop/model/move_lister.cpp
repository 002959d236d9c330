#include "shop/model/move_lister.hpp"

namespace heist {

void MoveLister::addMovesOf(PieceIndex piece, Spot from, const CellSet& others) {
  const Kind& kind = model_->kind(piece);
  const auto fits = [&](Spot spot) {
    return spot != kNoSpot && !others.overlaps(kind.shape, kind.places[spot]);
  };
  const std::size_t first = moves_.size();
  for (const Direction direction : kDirections) {
    for (Spot to = kind.next[from][direction]; fits(to); to = kind.next[to][direction]) {
      moves_.push_back({piece, to});
      if (count_ != Count::slides) break;
    }
  }
  if (count_ != Count::moves || moves_.size() == first) return;

  CellSet seen;
  seen.add(kind.places[from]);
  for (std::size_t index = first; index < moves_.size(); ++index) seen.add(kind.places[moves_[index].to]);
  for (std::size_t index = first; index < moves_.size(); ++index) {
    for (const Spot to : kind.next[moves_[index].to]) {
      if (to == kNoSpot || seen.has(kind.places[to])) continue;
      seen.add(kind.places[to]);
      if (fits(to)) moves_.push_back({piece, to});
    }
  }
}

const std::vector<Move>& MoveLister::movesFrom(PositionView position, const PieceSet& movers) {
  moves_.clear();
  CellSet occupied = model_->occupied(position);
  for (PieceIndex piece = 0; piece < model_->pieces(); ++piece) {
    if (!movers[piece]) continue;
    const Place place = model_->place(piece, position[piece]);
    occupied.toggle(model_->shape(piece), place);
    addMovesOf(piece, position[piece], occupied);
    occupied.toggle(model_->shape(piece), place);
  }
  return moves_;
}

}  // namespace heist
