#pragma once

#include <array>
#include <cstdint>
#include <vector>

#include "shop/model/kind.hpp"
#include "support/simd.hpp"

namespace heist {

// One bit for each floor cell, in reading order. The second half is padding, so that no footprint runs off
// the end.
using Bitboard = std::array<std::uint64_t, 2 * kMostCells / 64>;

// A kind of piece as bits. On each spot, it and the cells that its pushes enter lie within `span` words.
struct Footprints {
  struct Stand {
    std::uint8_t firstWord = 0;
    // One bit for each direction in which it could go on an empty floor.
    std::uint8_t pushable = 0;
  };
  struct Word {
    std::array<std::uint64_t, 4> entered{};
    std::uint64_t covered = 0;
  };

  int span = 1;
  std::vector<Stand> stands;
  std::vector<Word> words;

  static const Footprints& of(const Shop& shop, const Kind& kind);

  void toggle(Spot spot, Bitboard& occupied) const {
    const Word* word = &words[spot * span];
    std::uint64_t* bits = &occupied[stands[spot].firstWord];
    bits[0] ^= word[0].covered;
    for (int index = 1; index < span; ++index) bits[index] ^= word[index].covered;
  }

  // One bit for each direction in which it can be pushed.
  [[nodiscard]] unsigned openPushes(Spot spot, const Bitboard& others) const {
    const Word* word = &words[spot * span];
    const std::uint64_t* bits = &others[stands[spot].firstWord];
    unsigned open = stands[spot].pushable & disjointLanes(word[0].entered, bits[0]);
    for (int index = 1; index < span; ++index) open &= disjointLanes(word[index].entered, bits[index]);
    return open;
  }
};

}  // namespace heist
