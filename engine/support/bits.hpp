#pragma once

#include <bit>

namespace heist {

// Removes the lowest set bit and returns its index.
template <class Word>
int takeLowest(Word& bits) {
  const int index = std::countr_zero(bits);
  bits &= bits - 1;
  return index;
}

template <class Word>
constexpr Word bitAt(int index) {
  return Word{1} << index;
}

template <class Container>
int sizeOf(const Container& container) {
  return static_cast<int>(container.size());
}

}  // namespace heist
