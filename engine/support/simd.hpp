#pragma once

#include <array>
#include <cstdint>

#ifdef __wasm_simd128__
#include <wasm_simd128.h>
#endif

// Tests of four words at once. The plain templates define them; WebAssembly has 128-bit forms.
namespace heist {

// Bit i is set where words[i] shares no bit with `other`.
template <class Word>
unsigned disjointLanes(const std::array<Word, 4>& words, Word other) {
  unsigned lanes = 0;
  for (unsigned lane = 0; lane < 4; ++lane)
    lanes |= static_cast<unsigned>((words[lane] & other) == 0) << lane;
  return lanes;
}

template <class Word>
bool anyLaneIs(const std::array<Word, 4>& words, Word wanted) {
  unsigned matches = 0;
  for (const Word& word : words) matches |= static_cast<unsigned>(word == wanted);
  return matches != 0;
}

#ifdef __wasm_simd128__
inline unsigned disjointLanes(const std::array<std::uint32_t, 4>& words, std::uint32_t other) {
  const v128_t shared = wasm_v128_and(wasm_v128_load(words.data()), wasm_u32x4_splat(other));
  return wasm_i32x4_bitmask(wasm_i32x4_eq(shared, wasm_i32x4_const_splat(0)));
}

inline unsigned disjointLanes(const std::array<std::uint64_t, 4>& words, std::uint64_t other) {
  const auto half = [&](int first) {
    const v128_t shared = wasm_v128_and(wasm_v128_load(words.data() + first), wasm_u64x2_splat(other));
    return wasm_i64x2_bitmask(wasm_i64x2_eq(shared, wasm_i64x2_const_splat(0)));
  };
  return half(0) | half(2) << 2;
}

inline bool anyLaneIs(const std::array<std::uint64_t, 4>& words, std::uint64_t wanted) {
  const v128_t both = wasm_u64x2_splat(wanted);
  return wasm_v128_any_true(wasm_v128_or(wasm_i64x2_eq(wasm_v128_load(words.data()), both),
                                         wasm_i64x2_eq(wasm_v128_load(words.data() + 2), both)));
}
#endif

}  // namespace heist
