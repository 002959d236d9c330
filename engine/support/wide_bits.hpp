#pragma once

#include <array>
#include <cstdint>

namespace heist {

// A set of bits in a few words, which can be shifted by 1 to 63.
template <int Words>
struct WideBits {
  std::array<std::uint64_t, Words> words{};

  bool operator==(const WideBits&) const = default;
  void set(int bit) { words[bit / 64] |= std::uint64_t{1} << bit % 64; }
  explicit operator bool() const {
    std::uint64_t any = 0;
    for (const std::uint64_t word : words) any |= word;
    return any != 0;
  }

  WideBits operator|(WideBits other) const {
    for (int index = 0; index < Words; ++index) other.words[index] |= words[index];
    return other;
  }
  WideBits operator&(WideBits other) const {
    for (int index = 0; index < Words; ++index) other.words[index] &= words[index];
    return other;
  }
  WideBits operator~() const {
    WideBits flipped;
    for (int index = 0; index < Words; ++index) flipped.words[index] = ~words[index];
    return flipped;
  }
  WideBits operator<<(int shift) const {
    WideBits shifted;
    shifted.words[0] = words[0] << shift;
    for (int index = 1; index < Words; ++index)
      shifted.words[index] = words[index] << shift | words[index - 1] >> (64 - shift);
    return shifted;
  }
  WideBits operator>>(int shift) const {
    WideBits shifted;
    for (int index = 0; index + 1 < Words; ++index)
      shifted.words[index] = words[index] >> shift | words[index + 1] << (64 - shift);
    shifted.words[Words - 1] = words[Words - 1] >> shift;
    return shifted;
  }
};

}  // namespace heist
