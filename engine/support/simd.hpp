#pragma once

#include <array>
#include <cstdint>

#ifdef __wasm_simd128__
#include <wasm_simd128.h>
#elif defined(__SSE4_1__)
#include <smmintrin.h>
#endif

// Tests on several words at once. The plain loops are the reference for the WebAssembly and x86 versions.
namespace heist {

#if defined(__SSE4_1__) && !defined(__wasm_simd128__)
inline __m128i loadVector(const void* bytes) { return _mm_loadu_si128(static_cast<const __m128i*>(bytes)); }
#endif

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

// Bit i is set where bytes[i] is the wanted one, for 16 bytes.
inline unsigned equalBytes(const std::uint8_t* bytes, std::uint8_t wanted) {
#ifdef __wasm_simd128__
  return wasm_i8x16_bitmask(wasm_i8x16_eq(wasm_v128_load(bytes), wasm_u8x16_splat(wanted)));
#elif defined(__SSE4_1__)
  return _mm_movemask_epi8(_mm_cmpeq_epi8(loadVector(bytes), _mm_set1_epi8(static_cast<char>(wanted))));
#else
  unsigned lanes = 0;
  for (unsigned lane = 0; lane < 16; ++lane) lanes |= static_cast<unsigned>(bytes[lane] == wanted) << lane;
  return lanes;
#endif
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
#elif defined(__SSE4_1__)
inline unsigned disjointLanes(const std::array<std::uint32_t, 4>& words, std::uint32_t other) {
  const __m128i shared = _mm_and_si128(loadVector(words.data()), _mm_set1_epi32(static_cast<int>(other)));
  return _mm_movemask_ps(_mm_castsi128_ps(_mm_cmpeq_epi32(shared, _mm_setzero_si128())));
}

inline unsigned disjointLanes(const std::array<std::uint64_t, 4>& words, std::uint64_t other) {
  const __m128i both = _mm_set1_epi64x(static_cast<std::int64_t>(other));
  const auto half = [&](int first) {
    const __m128i shared = _mm_and_si128(loadVector(words.data() + first), both);
    return _mm_movemask_pd(_mm_castsi128_pd(_mm_cmpeq_epi64(shared, _mm_setzero_si128())));
  };
  return half(0) | half(2) << 2;
}

inline bool anyLaneIs(const std::array<std::uint64_t, 4>& words, std::uint64_t wanted) {
  const __m128i both = _mm_set1_epi64x(static_cast<std::int64_t>(wanted));
  return _mm_movemask_epi8(_mm_or_si128(_mm_cmpeq_epi64(loadVector(words.data()), both),
                                        _mm_cmpeq_epi64(loadVector(words.data() + 2), both))) != 0;
}
#endif

}  // namespace heist
