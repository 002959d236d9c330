#pragma once

#include <algorithm>
#include <bit>
#include <cstdint>

#include "shop/analysis/position_graph.hpp"

namespace heist {

// Remembers a sample of the positions of the graphs that a search has listed, so that it soon sees when a
// layout leads into one of them again. It goes by hashes and forgets at random, so the search may miss a
// layout or list one twice. No cost depends on it.
class LayoutMemo {
 public:
  // The effort that is recorded for a graph which more effort would not list any further.
  static constexpr int kWhole = 31;

  [[nodiscard]] bool makeRoom(MemoryBudget& budget) {
    if (marks_) return true;
    marks_ = {budget, std::bit_floor(std::clamp<std::uint64_t>(budget.limit() / 64, 1, kMostMarks))};
    std::fill_n(marks_.data(), marks_.size(), 0);
    return static_cast<bool>(marks_);
  }

  // `effort` says how far the graph was followed.
  void note(const PositionGraph& graph, int effort) {
    for (PositionId id = 0; id < graph.positions(); ++id) {
      const std::uint64_t hash = graph.hashOf(id);
      if (isSample(hash) || graph.positions() <= 4 * kOneIn)
        markOf(hash) = checkOf(hash) << kEffortBits | effort;
    }
  }

  // Whether any of the graph's positions from `first` on was met before, with at least this effort.
  [[nodiscard]] bool recalls(const PositionGraph& graph, PositionId first, int effort) const {
    for (PositionId id = first; id < std::min(graph.positions(), 16 * kOneIn); ++id) {
      const std::uint64_t hash = graph.hashOf(id);
      if (id != 0 && !isSample(hash)) continue;
      const std::uint32_t mark = markOf(hash);
      if (mark >> kEffortBits == checkOf(hash) && static_cast<int>(mark & kWhole) >= effort) return true;
    }
    return false;
  }

 private:
  static constexpr std::uint64_t kMostMarks = 1 << 18;
  static constexpr PositionId kOneIn = 16;
  static constexpr int kEffortBits = 5;

  static bool isSample(std::uint64_t hash) { return hash % kOneIn == 0; }
  static std::uint32_t checkOf(std::uint64_t hash) {
    return static_cast<std::uint32_t>(hash >> (32 + kEffortBits));
  }
  [[nodiscard]] std::uint32_t& markOf(std::uint64_t hash) const {
    return marks_[static_cast<std::size_t>(hash / kOneIn) & (marks_.size() - 1)];
  }

  Buffer<std::uint32_t> marks_;
};

}  // namespace heist
