#pragma once

#include <array>
#include <cstdint>
#include <span>
#include <vector>

#include "shop/model/footprints.hpp"
#include "shop/model/model.hpp"
#include "support/simd.hpp"
#include "support/wide_bits.hpp"

namespace heist {

// A floor that fits one word, as one piece sees it. The piece has no more spots than the word has bits.
template <class FootprintType>
struct SmallFloor {
  using Cells = decltype(FootprintType::covered);
  static constexpr int kSpotWords = 1;

  const FootprintType* footprints;
  Cells others;

  const FootprintType& operator[](int spot) const { return footprints[spot]; }
  // The legal pushes, with one bit for each direction.
  [[nodiscard]] unsigned openPushes(int spot) const {
    return footprints[spot].pushable & disjointLanes(footprints[spot].entered, others);
  }
};

// The move generator for floors without ice. It calls `visit(spot, swept)` for each spot that a piece reaches
// at a cost of 1, starting in one of the `open` directions. On a small floor, `swept` holds the cells of one
// path to that spot. Only the spot outside can be visited twice, when two straight paths lead there.
template <Count Cost, class Floor, class Visit>
[[gnu::always_inline]] inline void forEachMove(const Floor& floor, int from, unsigned open,
                                               const Visit& visit) {
  struct Reached {
    typename Floor::Cells swept;
    int spot;
    // One bit for the direction back, which need not be tried.
    unsigned back;
  };
  const auto pushed = [&](const Reached& here, int direction) -> Reached {
    return {here.swept | floor[here.spot].entered[direction], floor[here.spot].next[direction],
            1U << (direction ^ 1)};
  };
  Reached here{floor[from].covered, from, 0};

  if constexpr (Cost == Count::moves) {
    std::array<Reached, 64 * Floor::kSpotWords + 1> queue;
    WideBits<Floor::kSpotWords> seen;
    seen.add(from);
    for (Reached *next = queue.data(), *end = next;; ++next) {
      // A spot that was seen before is queued and then overwritten, which is quicker than a branch.
      while (open != 0) {
        const Reached there = *end = pushed(here, takeLowest(open));
        end += seen.add(there.spot) ? 1 : 0;
      }
      if (next == end) return;
      here = *next;
      visit(here.spot, here.swept);
      open = floor.openPushes(here.spot) & ~here.back;
    }
  } else {
    while (open != 0) {
      const int direction = takeLowest(open);
      Reached there = here;
      do {
        there = pushed(there, direction);
        visit(there.spot, there.swept);
      } while (Cost == Count::slides && (floor.openPushes(there.spot) >> direction & 1U) != 0);
    }
  }
}

// Where a piece comes to rest on ice, after an open push in this direction.
template <class Floor>
int endOfSlide(const Floor& floor, int spot, int direction) {
  do spot = floor[spot].next[direction];
  while ((floor.openPushes(spot) >> direction & 1U) != 0);
  return spot;
}

// Lists the moves of whole positions on a floor of any size, each once. A piece on kNoSpot is missing.
class MoveGenerator {
 public:
  // On ice, the count must be the model's.
  MoveGenerator(const Model& model, Count count);

  // Switches to positions of other pieces in the same shop.
  void setPieces(Kinds kinds);

  [[nodiscard]] std::size_t mostMoves() const { return mostMoves_; }
  // The list lasts until the next call.
  std::span<const Move> movesFrom(PositionView position, const PieceSet& movers = allPieces());
  [[nodiscard]] PieceSet movablePieces(PositionView position);

 private:
  struct PieceTable {
    const Footprints::Word* footprints;
    int span;
    Spot outside;
  };
  struct LargeFloor;

  void occupy(PositionView position);
  void toggle(PieceIndex piece, Spot spot);
  template <Count Cost, class Floor>
  Move* addMoves(Move* end, const Floor& floor, PieceIndex piece, Spot from, unsigned open) const;
  template <Count Cost>
  Move* listOnSmallFloor(PositionView position, const PieceSet& movers);
  template <Count Cost>
  Move* listOnLargeFloor(PositionView position, const PieceSet& movers);
  Move* listOnIce(PositionView position, const PieceSet& movers);

  const Shop* shop_;
  Count count_;
  int floorCells_;
  bool isSmall_ = false;
  std::vector<PieceTable> pieces_;
  std::size_t mostMoves_ = 0;
  std::vector<Move> moves_;
  // The second half is padding, so that no footprint runs off the end.
  std::array<std::uint64_t, 2 * kMostCells / 64> occupied_{};
};

}  // namespace heist
