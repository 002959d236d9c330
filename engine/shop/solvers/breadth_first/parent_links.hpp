#pragma once

#include <algorithm>
#include <cstdint>

#include "shop/model/model.hpp"
#include "support/block_list.hpp"

namespace heist {

// The way back to the start from every position found, in four bytes each. Positions are numbered in order of
// arrival, and their parents are taken in batches, so an entry names its parent within the batch.
class ParentLinks {
 public:
  struct Entry {
    std::uint16_t parent;
    std::uint8_t piece;
    std::uint8_t spot;
  };

  explicit ParentLinks(MemoryBudget& budget) : entries_(budget), batches_(budget) {}

  [[nodiscard]] bool beginBatch(std::size_t firstParent, std::size_t children) {
    if (!batches_.makeRoom(1) || !entries_.makeRoom(children)) return false;
    batches_.push({static_cast<std::uint32_t>(firstParent), static_cast<std::uint32_t>(entries_.size())});
    return true;
  }
  void add(Entry entry) { entries_.push(entry); }

  // The start is position 0 and has no entry.
  [[nodiscard, gnu::cold]] Route routeTo(std::size_t position) const {
    Route route;
    for (std::size_t batch = batches_.size(); position > 0;) {
      do --batch;
      while (batches_[batch].firstEntry >= position);
      const Entry entry = entries_[position - 1];
      route.push_back({entry.piece, entry.spot});
      position = batches_[batch].firstParent + entry.parent;
    }
    std::ranges::reverse(route);
    return route;
  }

 private:
  struct Batch {
    std::uint32_t firstParent;
    std::uint32_t firstEntry;
  };

  BlockList<Entry> entries_;
  BlockList<Batch, 9> batches_;
};

}  // namespace heist
