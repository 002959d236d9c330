#pragma once

#include <algorithm>
#include <functional>

namespace heist {

// Sorts a short list with the library's heapsort. Each caller adds a copy of the sort to the download, and
// heapsort is a fifth of the size of std::sort. Keys must be distinct, since libraries order ties
// differently.
template <class Range, class Key = std::identity>
void sortBy(Range& range, Key key = {}) {
  std::ranges::partial_sort(range, range.end(), {}, key);
}

}  // namespace heist
