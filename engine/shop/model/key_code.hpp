#pragma once

#include <optional>
#include <vector>

#include "shop/model/model.hpp"

namespace heist {

__extension__ using WideKey = unsigned __int128;

// Exact keys that a move updates with one XOR. A position's key is the XOR of a code for each piece's spot;
// two positions have the same key only if they are the same up to interchangeable pieces.
//
// Each kind has bits of its own. For k pieces they hold the first k odd power sums of their spots in a finite
// field: the syndrome of a BCH code, which tells any set of k apart. Where that is shorter, one kind is left
// out and the set of empty cells is coded instead, since one shape covers the remaining cells in only one
// way.
//
// With doors the number of empty cells varies, so no kind is left out. Being outside has the code zero, and
// the syndrome also tells apart all sets of fewer than k.
struct KeyCode {
  int bits = 0;
  // By piece, then spot.
  std::vector<std::vector<WideKey>> codes;
};

// For kinds of at most 64 spots on floors of at most 64 cells. Nothing if the key would take more than 127
// bits.
std::optional<KeyCode> makeKeyCode(const Model& model);

}  // namespace heist
