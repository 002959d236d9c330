#pragma once

#include <array>
#include <bit>
#include <cstdint>
#include <utility>

namespace heist {

// A set of bits in a few words, which can be shifted by 1 to 63.
template <int Words>
struct WideBits {
  std::array<std::uint64_t, Words> words{};

  bool operator==(const WideBits&) const = default;
  // Returns true if the bit was not set before.
  bool add(unsigned bit) {
    std::uint64_t& word = words[Words == 1 ? 0 : bit / 64];
    return (~std::exchange(word, word | std::uint64_t{1} << bit % 64) >> bit % 64 & 1U) != 0;
  }
  void toggle(unsigned bit) { words[bit / 64] ^= std::uint64_t{1} << bit % 64; }
  [[nodiscard]] int size() const {
    int bits = 0;
    for (const std::uint64_t word : words) bits += std::popcount(word);
    return bits;
  }
  // The position of the set bit with this index, counting from 0. The index must be below `size()`.
  [[nodiscard]] int nth(int index) const {
    int word = 0;
    for (; index >= std::popcount(words[word]); ++word) index -= std::popcount(words[word]);
    std::uint64_t rest = words[word];
    for (; index > 0; --index) rest &= rest - 1;
    return 64 * word + std::countr_zero(rest);
  }
  template <class Visit>
  void forEach(const Visit& visit) const {
    for (int word = 0; word < Words; ++word) {
      for (std::uint64_t rest = words[word]; rest != 0; rest &= rest - 1)
        visit(64 * word + std::countr_zero(rest));
    }
  }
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

// Both overloads OR `bits` into the set, starting at bit `first`. The bits must fit within the set.
inline void addBits(std::uint64_t& set, int first, std::uint32_t bits) {
  set |= std::uint64_t{bits} << first;
}
template <int Words>
void addBits(WideBits<Words>& set, int first, std::uint32_t bits) {
  addBits(set.words[first / 64], first % 64, bits);
  if (first % 64 > 32 && first / 64 + 1 < Words) set.words[first / 64 + 1] |= bits >> (64 - first % 64);
}

}  // namespace heist
