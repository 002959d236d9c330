#include "shop/model/position_keys.hpp"

#include <algorithm>
#include <array>
#include <bit>

#include "shop/model/footprints.hpp"

namespace heist {
namespace {

// Encodes a set of `chosen` members out of `choices`, as the XOR of one code for each member.
struct SetCode {
  int chosen = 0;
  int choices = 1;

  [[nodiscard]] int fieldBits() const {
    return static_cast<int>(std::bit_width(static_cast<unsigned>(choices - 1)));
  }
  // The shorter of a syndrome and a bit mask. The mask can omit one bit, as the number of members is known.
  [[nodiscard]] int bits() const { return std::min(chosen * fieldBits(), choices - 1); }

  [[nodiscard]] unsigned multiply(unsigned left, unsigned right) const {
    // An irreducible polynomial of each degree.
    static constexpr std::array<std::uint16_t, 12> kModuli{0,    0x3,  0x7,   0xB,   0x13,  0x25,
                                                           0x43, 0x83, 0x11D, 0x211, 0x409, 0x805};
    const int degree = fieldBits();
    unsigned product = 0;
    for (; right != 0; right >>= 1) {
      product ^= (right & 1U) * left;
      left <<= 1;
      left ^= (left >> degree) * kModuli[degree];
    }
    return product;
  }

  template <class Key>
  [[nodiscard]] Key code(unsigned member) const {
    if (bits() == choices - 1) return bitAt<Key>(static_cast<int>(member)) >> 1;
    if (chosen <= 1) return chosen * member;
    Key powers = member;
    const unsigned square = multiply(member, member);
    for (int term = 1; term < chosen; ++term) {
      member = multiply(member, square);
      powers = powers << fieldBits() | member;
    }
    return powers;
  }
};

// The code for the set of pieces that are of the same kind as `first`.
SetCode setFrom(Kinds kinds, PieceIndex first) {
  SetCode set{1, kinds[first]->spots()};
  while (first + set.chosen < sizeOf(kinds) && kinds[first + set.chosen] == kinds[first]) ++set.chosen;
  return set;
}

struct KeyLayout {
  int bits = 0;
  // If the empty cells are coded in place of one kind, this is the first piece of that kind.
  PieceIndex omitted = kNoPiece;
  SetCode empty;
};

KeyLayout layOut(const Shop& shop, Kinds kinds, int mostBits) {
  int bits = 0;
  int longestBits = 0;
  PieceIndex longest = kNoPiece;
  for (PieceIndex first = 0; first < sizeOf(kinds);) {
    const SetCode set = setFrom(kinds, first);
    bits += set.bits();
    if (set.bits() > longestBits) longest = first;
    longestBits = std::max(longestBits, set.bits());
    first += set.chosen;
  }
  if (bits <= mostBits || shop.floorCells() > 64 || shop.hasDoors()) return {bits, kNoPiece, {}};
  SetCode empty{shop.floorCells(), shop.floorCells()};
  for (const Kind* kind : kinds) empty.chosen = std::max(0, empty.chosen - sizeOf(kind->shape.cells));
  return {bits - longestBits + empty.bits(), longest, empty};
}

}  // namespace

template <class Key>
void PositionKeys<Key>::setPieces(Kinds kinds) {
  const KeyLayout layout = layOut(*shop_, kinds, kBits);
  exact_ = layout.bits <= kBits && missing_ == Missing::never;
  const bool codesCells = exact_ && layout.omitted != kNoPiece;
  // The code of the covered cells differs from that of the empty cells only by a constant, so it serves too.
  std::array<Key, 64> cellCodes;
  for (int cell = 0; codesCells && cell < layout.empty.choices; ++cell)
    cellCodes[cell] = layout.empty.code<Key>(cell);

  firstFeature_.clear();
  codes_.clear();
  int shift = layout.empty.bits();
  for (PieceIndex first = 0; first < sizeOf(kinds); first = sizeOf(firstFeature_)) {
    const Kind& kind = *kinds[first];
    const SetCode set = setFrom(kinds, first);
    const bool hasBits = exact_ && first != layout.omitted;
    // Each kind begins with the code of a missing piece.
    const int base = sizeOf(codes_) + 1;
    codes_.resize(base + kind.spots());
    for (int member = 0; member < set.chosen; ++member) firstFeature_.push_back(base);
    for (Spot spot = 0; spot < kind.floorSpots(); ++spot) {
      Key& code = codes_[base + spot];
      if (!exact_) code = hashOf(first, spot) >> 1;
      if (hasBits) code = set.code<Key>(kind.mayLeave() ? spot + 1 : spot) << shift;
      if (!codesCells) continue;
      for (std::uint64_t cells = Footprints::of(*shop_, kind).words()[spot].covered; cells != 0;)
        code ^= cellCodes[takeLowest(cells)];
    }
    shift += hasBits ? set.bits() : 0;
  }
}

template void PositionKeys<std::uint64_t>::setPieces(Kinds);
template void PositionKeys<WideKey>::setPieces(Kinds);

}  // namespace heist
