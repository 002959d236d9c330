#pragma once

#include <algorithm>
#include <functional>

namespace heist {

// For short lists. It is the library's heapsort, which is a fifth of the code of its usual sort, and the page
// has to download a copy for each caller. Keys must differ, since libraries order equal ones differently.
template <class Range, class Key = std::identity>
void sortBy(Range& range, Key key = {}) {
  std::ranges::partial_sort(range, range.end(), {}, key);
}

}  // namespace heist
