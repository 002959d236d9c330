#pragma once

#include <cstdint>
#include <vector>

#include "shop/model/model.hpp"
#include "support/random.hpp"

namespace heist {

__extension__ using WideKey = unsigned __int128;

// Whether positions may have pieces on kNoSpot. A piece that can leave must be put outside instead, because
// outside and kNoSpot share one code and mixing them would make keys collide.
enum class Missing : std::uint8_t { never, allowed };

// Random bits for a piece on a spot, given the first piece of its kind.
inline std::uint64_t hashOf(PieceIndex firstOfKind, Spot spot) {
  return scramble(static_cast<std::uint64_t>(firstOfKind + 1) * kMostSpots + spot) << 1;
}

// A position's key is the XOR of one code for each piece's spot, so a move updates it in constant time.
// Swapping interchangeable pieces does not change the key, and no key is zero.
//
// If they fit, the keys are exact, and each kind has a field of its own. For k pieces, the field holds the
// first k odd power sums of their spots in a finite field. That is the syndrome of a BCH code, which differs
// for any two sets of k spots. A piece that is outside has the code zero, which is safe because the syndrome
// also tells apart all sets of fewer than k. If the fields are too long and no piece can leave, one kind is
// left out and the set of empty cells is coded instead. That loses nothing, since copies of one shape can
// cover the remaining cells in only one way.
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

  // Switches to positions of other pieces in the same shop.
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

// Mixes a key's bits for a SlotTable. Both overloads are bijections that map only zero to zero, so a slot is
// as exact as its key.
inline std::uint64_t slotOf(std::uint64_t key) { return (key ^ key >> 29) * 0x9E3779B97F4A7C15ULL; }
inline WideKey slotOf(WideKey key) {
  const auto low = static_cast<std::uint64_t>(key);
  return WideKey{slotOf(static_cast<std::uint64_t>(key >> 64) ^ slotOf(low))} << 64 | low;
}

}  // namespace heist
