#include "shop/model/move_generator.hpp"

#include <algorithm>
#include <utility>

namespace heist {

struct MoveGenerator::LargeFloor {
  using Cells = std::uint64_t;
  static constexpr int kSpotWords = kMostSpots / 64 + 1;

  PieceTable piece;
  const Cells* others;

  const Footprints::Word& operator[](int spot) const { return piece.footprints[spot * piece.span]; }
  [[nodiscard]] unsigned openPushes(int spot) const {
    const Footprints::Word* words = &(*this)[spot];
    const Cells* cells = others + words->firstWord;
    unsigned open = words->pushable & disjointLanes(words->entered, *cells);
    for (int word = 1; word < piece.span; ++word) open &= disjointLanes(words[word].entered, cells[word]);
    return open;
  }
};

MoveGenerator::MoveGenerator(const Model& model, Count count)
    : shop_(&model.shop()), count_(count), floorCells_(shop_->floorCells()) {
  model.require({.reversibleOnFloor = count != model.count()});
  setPieces(model.kinds());
}

void MoveGenerator::setPieces(Kinds kinds) {
  pieces_.clear();
  mostMoves_ = 0;
  isSmall_ = floorCells_ <= 64 && kinds.size() <= 64;
  for (const Kind* kind : kinds) {
    const Footprints& footprints = Footprints::of(*shop_, *kind);
    pieces_.push_back({footprints.words(), footprints.span(), kind->outside});
    mostMoves_ += count_ == Count::pushes || shop_->ice ? kDirections.size() : kind->spots();
    isSmall_ = isSmall_ && kind->spots() <= 64;
  }
  // The list has one spare entry, which may be written and then discarded.
  if (moves_.size() <= mostMoves_) moves_.resize(mostMoves_ + 1);
}

void MoveGenerator::toggle(PieceIndex piece, Spot spot) {
  const Footprints::Word* words = pieces_[piece].footprints + indexOf(spot) * pieces_[piece].span;
  std::uint64_t* cells = &occupied_[words->firstWord];
  *cells ^= words->covered;
  for (int word = 1; word < pieces_[piece].span; ++word) cells[word] ^= words[word].covered;
}

void MoveGenerator::occupy(PositionView position) {
  std::fill_n(occupied_.begin(), (floorCells_ + 63) / 64, 0);
  for (PieceIndex piece = 0; piece < sizeOf(position); ++piece) toggle(piece, position[piece]);
}

PieceSet MoveGenerator::movablePieces(PositionView position) {
  occupy(position);
  PieceSet movable;
  for (PieceIndex piece = 0; piece < sizeOf(position); ++piece)
    movable[piece] = LargeFloor{pieces_[piece], occupied_.data()}.openPushes(indexOf(position[piece])) != 0;
  return movable;
}

template <Count Cost, class Floor>
Move* MoveGenerator::addMoves(Move* end, const Floor& floor, PieceIndex piece, Spot from,
                              unsigned open) const {
  const Spot outside = pieces_[piece].outside;
  bool hasLeft = false;
  forEachMove<Cost>(floor, from, open, [&](int to, std::uint64_t) {
    if (Cost == Count::moves || to != outside || !std::exchange(hasLeft, true))
      *end++ = {piece, static_cast<Spot>(to)};
  });
  return end;
}

template <Count Cost>
Move* MoveGenerator::listOnSmallFloor(PositionView position, const PieceSet& movers) {
  using Floor = SmallFloor<Footprints::Word>;
  std::uint64_t occupied = 0;
  for (PieceIndex piece = 0; piece < sizeOf(position); ++piece)
    occupied |= pieces_[piece].footprints[indexOf(position[piece])].covered;
  // Most pieces cannot move, so it is quicker to find the others first, in a loop without branches.
  std::uint64_t loose = 0;
  for (PieceIndex piece = 0; piece < sizeOf(position); ++piece)
    loose |=
        std::uint64_t{Floor{pieces_[piece].footprints, occupied}.openPushes(indexOf(position[piece])) != 0}
        << piece;

  Move* end = moves_.data();
  while (loose != 0) {
    const PieceIndex piece = takeLowest(loose);
    if (!movers[piece]) continue;
    const Spot from = position[piece];
    const Floor floor{pieces_[piece].footprints, occupied ^ pieces_[piece].footprints[from].covered};
    end = addMoves<Cost>(end, floor, piece, from, floor.openPushes(from));
  }
  return end;
}

template <Count Cost>
Move* MoveGenerator::listOnLargeFloor(PositionView position, const PieceSet& movers) {
  occupy(position);
  Move* end = moves_.data();
  for (PieceIndex piece = 0; piece < sizeOf(position); ++piece) {
    const LargeFloor floor{pieces_[piece], occupied_.data()};
    const Spot from = position[piece];
    const unsigned open = movers[piece] ? floor.openPushes(indexOf(from)) : 0;
    if (open == 0) continue;
    // After its first push, a piece may enter cells that it has left.
    if (Cost != Count::pushes) toggle(piece, from);
    end = addMoves<Cost>(end, floor, piece, from, open);
    if (Cost != Count::pushes) toggle(piece, from);
  }
  return end;
}

Move* MoveGenerator::listOnIce(PositionView position, const PieceSet& movers) {
  occupy(position);
  Move* end = moves_.data();
  for (PieceIndex piece = 0; piece < sizeOf(position); ++piece) {
    const LargeFloor floor{pieces_[piece], occupied_.data()};
    const Spot from = position[piece];
    unsigned open = movers[piece] ? floor.openPushes(indexOf(from)) : 0;
    if (open == 0) continue;
    toggle(piece, from);
    for (bool hasLeft = false; open != 0;) {
      const auto to = static_cast<Spot>(endOfSlide(floor, from, takeLowest(open)));
      if (to != pieces_[piece].outside || !std::exchange(hasLeft, true)) *end++ = {piece, to};
    }
    toggle(piece, from);
  }
  return end;
}

std::span<const Move> MoveGenerator::movesFrom(PositionView position, const PieceSet& movers) {
  if (shop_->ice) return {moves_.data(), listOnIce(position, movers)};
  return withCount(count_, [&]<Count Cost>() -> std::span<const Move> {
    return {moves_.data(),
            isSmall_ ? listOnSmallFloor<Cost>(position, movers) : listOnLargeFloor<Cost>(position, movers)};
  });
}

}  // namespace heist
