#pragma once

#include <emscripten/bind.h>
#include <emscripten/val.h>

#include <algorithm>
#include <array>
#include <cstdint>
#include <vector>

#include "support/status.hpp"

namespace heist {

EMSCRIPTEN_DECLARE_VAL_TYPE(Numbers);
EMSCRIPTEN_DECLARE_VAL_TYPE(StatusValue);

inline StatusValue toValue(Status status) {
  constexpr std::array kNames{"running", "done", "full"};
  return StatusValue(emscripten::val(kNames[static_cast<int>(status)]));
}

inline std::uint64_t toBytes(double bytes) {
  return bytes > 0 ? static_cast<std::uint64_t>(std::min(bytes, 1e15)) : 0;
}

inline std::vector<int> toIntegers(const Numbers& numbers) {
  return emscripten::convertJSArrayToNumberVector<int>(numbers);
}

template <class Number>
Numbers toNumbers(const std::vector<Number>& numbers) {
  return Numbers(emscripten::val::array(numbers));
}

}  // namespace heist
