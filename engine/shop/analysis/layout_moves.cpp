#include "shop/analysis/layout_moves.hpp"

#include "support/simd.hpp"

namespace heist {

LayoutMoves::LayoutMoves(const Model& model) : model_(&model) {
  const std::vector<Place> floor = model.floor();
  if (sizeOf(floor) > kMaskCells) return;
  std::vector<int> bitOfCell(kMostCells);
  for (int bit = 0; bit < sizeOf(floor); ++bit) bitOfCell[floor[bit].index()] = bit;
  for (int piece = 0; piece < model.pieces(); ++piece) {
    firstStand_.push_back(sizeOf(stands_));
    if (piece == 0 || !model.sameKind(piece, piece - 1)) addStands(model.kind(piece), bitOfCell);
  }
  // No piece has more moves than the floor has cells, and one more is written and not kept.
  moves_.resize(floor.size() * floor.size() + 1);
}

void LayoutMoves::addStands(const Kind& kind, const std::vector<int>& bitOfCell) {
  for (int spot = 0; spot < kind.spots(); ++spot) {
    Stand& stand = stands_.emplace_back();
    if (spot == kind.gone) continue;
    for (const Place offset : kind.shape.cells)
      stand.cells |= bitAt<Cells>(bitOfCell[(kind.places[spot] + offset).index()]);
    stand.next = kind.next[spot];
    for (const Direction direction : kDirections) {
      const Spot to = stand.next[direction];
      if (to == kNoSpot) continue;
      kind.forCellsEntered(static_cast<Spot>(spot), direction,
                           [&](int cell) { stand.needs[direction] |= bitAt<Cells>(bitOfCell[cell]); });
      (to == kind.gone ? stand.exits : stand.pushes) |= 1U << direction;
    }
  }
}

void LayoutMoves::restart(const Layout& layout) {
  if (stands_.empty()) {
    std::vector<int> samples;
    for (const Placement piece : layout) samples.push_back(piece.sample);
    lister_.emplace(furnished_.emplace(model_->keeping(samples)), model_->count());
    return;
  }
  for (int piece = 0; piece < sizeOf(layout); ++piece) {
    standsOf_[piece] = &stands_[firstStand_[layout[piece].sample]];
    gone_[piece] = model_->kind(layout[piece].sample).gone;
  }
}

std::span<const Move> LayoutMoves::from(PositionView position) {
  if (lister_) return lister_->movesFrom(position);
  if (model_->count() == Count::pushes) return fromMasks<Count::pushes>(position);
  return model_->count() == Count::slides ? fromMasks<Count::slides>(position)
                                          : fromMasks<Count::moves>(position);
}

template <Count Cost>
std::span<const Move> LayoutMoves::fromMasks(PositionView position) {
  Cells occupied = 0;
  for (int piece = 0; piece < sizeOf(position); ++piece) occupied |= standsOf_[piece][position[piece]].cells;
  // Most pieces are stuck, and finding which without a branch is quicker.
  std::uint64_t loose = 0;
  for (int piece = 0; piece < sizeOf(position); ++piece) {
    const Stand& stand = standsOf_[piece][position[piece]];
    const unsigned open = disjointLanes(stand.needs, occupied) & (stand.pushes | stand.exits);
    loose |= static_cast<std::uint64_t>(open != 0) << piece;
  }

  Move* end = moves_.data();
  while (loose != 0) {
    const int piece = takeLowest(loose);
    const Stand* stands = standsOf_[piece];
    const Stand& first = stands[position[piece]];
    const Cells others = occupied ^ first.cells;
    unsigned free = disjointLanes(first.needs, others);
    unsigned exits = free & first.exits;
    if constexpr (Cost == Count::moves) {
      std::uint64_t seen = bitAt<std::uint64_t>(position[piece]);
      const Stand* stand = &first;
      for (const Move* next = end;; ++next) {
        for (unsigned pushes = free & stand->pushes; pushes != 0;) {
          const Spot to = stand->next[takeLowest(pushes)];
          *end = {piece, to};
          end += ~seen >> to & 1U;
          seen |= bitAt<std::uint64_t>(to);
        }
        if (next == end) break;
        stand = &stands[next->to];
        free = disjointLanes(stand->needs, others);
        exits |= free & stand->exits;
      }
    } else {
      for (unsigned pushes = free & first.pushes; pushes != 0;) {
        const int direction = takeLowest(pushes);
        for (Spot to = first.next[direction];; to = stands[to].next[direction]) {
          *end++ = {piece, to};
          if (Cost == Count::pushes || (stands[to].needs[direction] & others) != 0) break;
          exits |= stands[to].exits & 1U << direction;
          if ((stands[to].pushes >> direction & 1U) == 0) break;
        }
      }
    }
    if (exits != 0) *end++ = {piece, gone_[piece]};
  }
  return {moves_.data(), end};
}

}  // namespace heist
