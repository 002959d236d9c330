#pragma once

#include <array>
#include <cstdint>

#include "support/bits.hpp"

namespace heist {

// Tells which of 16 pieces could ever pass over a set of cells, with a look-up for each four cells.
template <class Cells>
class RangeIndex {
 public:
  // `marks` are the bits that stand for the piece, and `range` is every cell that it could pass over.
  void add(std::uint64_t marks, Cells range) {
    for (auto& marksOver : nibbles_) {
      for (unsigned cells = 1; cells < kNibbleValues && range != 0; ++cells)
        marksOver[cells] |= (range & cells) != 0 ? marks : 0;
      range >>= kNibbleBits;
    }
  }

  [[nodiscard]] std::uint64_t crossing(Cells cells) const {
    std::uint64_t marks = 0;
    for (int nibble = 0; nibble < kNibbles; ++nibble)
      marks |= nibbles_[nibble][(cells >> kNibbleBits * nibble) % kNibbleValues];
    return marks;
  }

 private:
  static constexpr int kNibbleBits = 4;
  static constexpr unsigned kNibbleValues = bitAt<unsigned>(kNibbleBits);
  static constexpr int kNibbles = 8 * sizeof(Cells) / kNibbleBits;

  std::array<std::array<std::uint64_t, kNibbleValues>, kNibbles> nibbles_{};
};

}  // namespace heist
