// Presses commute and four of one key cancel, so a solution is a count from 0 to 3 for each key. Those counts
// solve nine linear equations modulo 4. The matrix is invertible, so there is just one solution, and any
// longer list of keys is that one with fours added.
#include "clocks/clocks.hpp"

#include <algorithm>
#include <string_view>
#include <utility>

namespace heist::clocks {
namespace {

// The dials are ABC, DEF and GHI.
constexpr std::array<std::string_view, kKeys> kTurnedBy{"ABDE", "ABC",  "BCEF", "ADG", "BDEFH",
                                                        "CFI",  "DEGH", "GHI",  "EFHI"};

using Row = std::array<int, kDials>;
using Matrix = std::array<Row, kKeys>;

constexpr void addMultiple(Row& row, Row other, int factor) {
  for (int column = 0; column < kDials; ++column)
    row[column] = (row[column] + factor * other[column]) % kQuarters;
}

// Gauss-Jordan elimination. Only odd numbers have an inverse modulo 4, and each is its own inverse. If there
// were no odd pivot, the search for one would run off the matrix and this would not compile.
constexpr Matrix invertKeys() {
  Matrix turns{};
  Matrix inverse{};
  for (int key = 0; key < kKeys; ++key) {
    for (const char dial : kTurnedBy[key]) turns[dial - 'A'][key] = 1;
    inverse[key][key] = 1;
  }
  for (int column = 0; column < kKeys; ++column) {
    int pivot = column;
    while (turns[pivot][column] % 2 == 0) ++pivot;
    std::swap(turns[column], turns[pivot]);
    std::swap(inverse[column], inverse[pivot]);
    const auto addPivotRow = [&](int row, int factor) {
      addMultiple(turns[row], turns[column], factor);
      addMultiple(inverse[row], inverse[column], factor);
    };
    addPivotRow(column, turns[column][column] - 1);
    for (int row = 0; row < kDials; ++row) {
      if (row != column) addPivotRow(row, kQuarters - turns[row][column]);
    }
  }
  return inverse;
}

// Column d says how often to press each key to turn dial d a quarter and leave the others.
constexpr Matrix kPressesPerTurn = invertKeys();

}  // namespace

std::optional<Dials> makeDials(const std::vector<int>& quarters) {
  const auto isQuarter = [](int value) { return value >= 0 && value < kQuarters; };
  if (quarters.size() != kDials || !std::ranges::all_of(quarters, isQuarter)) return std::nullopt;
  Dials dials{};
  std::ranges::copy(quarters, dials.begin());
  return dials;
}

std::vector<int> dialsOfKey(int key) {
  std::vector<int> dials;
  for (const char dial : kTurnedBy[key - 1]) dials.push_back(dial - 'A');
  return dials;
}

Dials press(Dials dials, int key) {
  for (const char dial : kTurnedBy[key - 1]) dials[dial - 'A'] = (dials[dial - 'A'] + 1) % kQuarters;
  return dials;
}

std::vector<int> solve(const Dials& dials) {
  std::vector<int> keys;
  for (int key = 1; key <= kKeys; ++key) {
    int presses = 0;
    for (int dial = 0; dial < kDials; ++dial)
      presses += kPressesPerTurn[key - 1][dial] * (kQuarters - dials[dial]);
    keys.insert(keys.end(), presses % kQuarters, key);
  }
  return keys;
}

}  // namespace heist::clocks
