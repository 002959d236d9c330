#include "shop/model/move_lister.hpp"

#include <algorithm>
#include <utility>

namespace heist {

MoveLister::MoveLister(const Model& model, Count count) : model_(&model), count_(count) {
  std::size_t mostMoves = 1;
  for (PieceIndex piece = 0; piece < model.pieces(); ++piece) {
    const std::size_t spots = model.kind(piece).places.size();
    footprints_.push_back(&Footprints::of(model.shop(), model.kind(piece)));
    mostMoves += count == Count::pushes ? kDirections.size() : spots;
    flooded_.resize(std::max(flooded_.size(), spots));
  }
  moves_.resize(mostMoves);
}

Move* MoveLister::addRuns(Move* end, PieceIndex piece, Spot from, unsigned open) {
  const Kind& kind = model_->kind(piece);
  bool hasLeft = false;
  while (open != 0) {
    const int direction = takeLowest(open);
    Spot to = from;
    do {
      to = kind.next[to][direction];
      if (to != kind.gone || !std::exchange(hasLeft, true)) *end++ = {piece, to};
    } while (count_ == Count::slides &&
             (footprints_[piece]->openPushes(to, occupied_) >> direction & 1U) != 0);
  }
  return end;
}

Move* MoveLister::addWays(Move* end, PieceIndex piece, Spot from, unsigned open) {
  if (++floods_ == 0) {
    std::ranges::fill(flooded_, 0);
    floods_ = 1;
  }
  const Footprints& footprints = *footprints_[piece];
  const std::array<Spot, 4>* next = model_->kind(piece).next.data();
  footprints.toggle(from, occupied_);
  flooded_[from] = floods_;
  Spot here = from;
  for (const Move* waiting = end;; ++waiting) {
    while (open != 0) {
      const Spot to = next[here][takeLowest(open)];
      *end = {piece, to};
      end += std::exchange(flooded_[to], floods_) != floods_ ? 1 : 0;
    }
    if (waiting == end) break;
    here = waiting->to;
    open = footprints.openPushes(here, occupied_);
  }
  footprints.toggle(from, occupied_);
  return end;
}

void MoveLister::place(PositionView position) {
  std::fill_n(occupied_.begin(), (model_->shop().rows * model_->shop().columns + 63) / 64, 0);
  for (PieceIndex piece = 0; piece < model_->pieces(); ++piece) {
    if (position[piece] != kNoSpot) footprints_[piece]->toggle(position[piece], occupied_);
  }
}

PieceSet MoveLister::movablePieces(PositionView position) {
  place(position);
  PieceSet movable;
  for (PieceIndex piece = 0; piece < model_->pieces(); ++piece)
    movable[piece] =
        position[piece] != kNoSpot && footprints_[piece]->openPushes(position[piece], occupied_) != 0;
  return movable;
}

std::span<const Move> MoveLister::movesFrom(PositionView position, const PieceSet& movers) {
  place(position);
  Move* end = moves_.data();
  for (PieceIndex piece = 0; piece < model_->pieces(); ++piece) {
    const Spot from = position[piece];
    if (from == kNoSpot || !movers[piece]) continue;
    const unsigned open = footprints_[piece]->openPushes(from, occupied_);
    if (open == 0) continue;
    if (count_ == Count::moves) {
      end = addWays(end, piece, from, open);
      continue;
    }
    // A slide may enter cells that the piece has left, if it has a hole or separate parts.
    if (count_ == Count::slides) footprints_[piece]->toggle(from, occupied_);
    end = addRuns(end, piece, from, open);
    if (count_ == Count::slides) footprints_[piece]->toggle(from, occupied_);
  }
  return {moves_.data(), end};
}

}  // namespace heist
