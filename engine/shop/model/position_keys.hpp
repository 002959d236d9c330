#pragma once

#include <cstdint>
#include <vector>

#include "shop/model/model.hpp"
#include "support/random.hpp"

namespace heist {

__extension__ using WideKey = unsigned __int128;

// Whether positions may have pieces on kNoSpot. A piece that can leave should be outside instead: the two
// have one code, so mixing them makes keys collide.
enum class Missing : std::uint8_t { never, allowed };

// Random bits for a piece on a spot, given the first piece of its kind.
inline std::uint64_t hashOf(PieceIndex firstOfKind, Spot spot) {
  return scramble(static_cast<std::uint64_t>(firstOfKind + 1) * kMostSpots + spot) << 1;
}

// Keys that a move updates at once: a position's key is the XOR of a code for each piece's spot. Swapping
// interchangeable pieces does not change it, and none is zero.
//
// Where they fit, the keys are exact. Each kind has bits of its own. For k pieces they hold the first k odd
// power sums of their spots in a finite field: the syndrome of a BCH code, which tells any set of k apart.
// Being outside has the code zero, and the syndrome also tells apart all sets of fewer than k. If that is too
// long and no piece can leave, one kind is left out and the set of empty cells is coded instead, since one
// shape covers the remaining cells in only one way.
//
// Otherwise the codes are random, as in Zobrist hashing, and two positions may share a key.
template <class Key>
class PositionKeys {
 public:
  explicit PositionKeys(const Model& model, Missing missing = Missing::never)
      : shop_(&model.shop()), missing_(missing) {
    model.require({.monotone = missing == Missing::allowed});
    setPieces(model.kinds());
  }

  // From now on positions are of these pieces, in the same shop.
  void setPieces(Kinds kinds);

  [[nodiscard]] bool exact() const { return exact_; }
  // A number for each kind on each spot, from 0 to below `features()`.
  [[nodiscard]] int featureOf(PieceIndex piece, Spot spot) const {
    return firstFeature_[piece] + indexOf(spot);
  }
  [[nodiscard]] int features() const { return sizeOf(codes_); }

  [[nodiscard]] Key codeOf(PieceIndex piece, Spot spot) const { return codes_[featureOf(piece, spot)]; }
  [[nodiscard]] Key of(PositionView position) const {
    Key key = bitAt<Key>(kBits);
    for (PieceIndex piece = 0; piece < sizeOf(position); ++piece) key ^= codeOf(piece, position[piece]);
    return key;
  }
  [[nodiscard]] Key after(Key key, PositionView position, Move move) const {
    return key ^ codeOf(move.piece, position[move.piece]) ^ codeOf(move.piece, move.to);
  }

 private:
  static constexpr int kBits = 8 * sizeof(Key) - 1;

  const Shop* shop_;
  Missing missing_;
  bool exact_ = false;
  std::vector<int> firstFeature_;
  std::vector<Key> codes_;
};

// A key as a SlotTable needs it. Both are bijections that keep zero, so a slot is as exact as its key.
inline std::uint64_t slotOf(std::uint64_t key) { return (key ^ key >> 29) * 0x9E3779B97F4A7C15ULL; }
inline WideKey slotOf(WideKey key) {
  const auto low = static_cast<std::uint64_t>(key);
  return WideKey{slotOf(static_cast<std::uint64_t>(key >> 64) ^ slotOf(low))} << 64 | low;
}

}  // namespace heist
