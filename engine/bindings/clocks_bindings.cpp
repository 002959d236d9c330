// Each function returns `undefined` if its dials or keys are not valid.
#include <algorithm>

#include "bindings/values.hpp"
#include "clocks/clocks.hpp"

namespace heist::clocks {
namespace {

using emscripten::val;

EMSCRIPTEN_DECLARE_VAL_TYPE(MaybeNumbers);

MaybeNumbers nothing() { return MaybeNumbers(val::undefined()); }

MaybeNumbers turnedBy(int key) { return isKey(key) ? MaybeNumbers(toNumbers(dialsOfKey(key))) : nothing(); }

MaybeNumbers pressAll(const Numbers& quarters, const Numbers& keyNumbers) {
  const auto start = makeDials(toIntegers(quarters));
  const std::vector<int> keys = toIntegers(keyNumbers);
  if (!start || !std::ranges::all_of(keys, isKey)) return nothing();
  Dials dials = *start;
  for (const int key : keys) dials = press(dials, key);
  return MaybeNumbers(toNumbers(std::vector<int>(dials.begin(), dials.end())));
}

MaybeNumbers fewestKeys(const Numbers& quarters) {
  const auto dials = makeDials(toIntegers(quarters));
  return dials ? MaybeNumbers(toNumbers(solve(*dials))) : nothing();
}

}  // namespace

EMSCRIPTEN_BINDINGS(clocks) {
  emscripten::register_type<MaybeNumbers>("number[] | undefined");
  emscripten::function("clocksTurnedBy", &turnedBy);
  emscripten::function("pressClocks", &pressAll);
  emscripten::function("solveClocks", &fewestKeys);
}

}  // namespace heist::clocks
