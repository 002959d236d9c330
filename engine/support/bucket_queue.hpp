#pragma once

#include <algorithm>
#include <cstddef>
#include <vector>

#include "support/block_list.hpp"

namespace heist {

// A priority queue for small whole numbers, least first. Among items of equal priority the newest comes
// first, or the oldest if `Fifo` is set.
template <class Item, bool Fifo = false>
class BucketQueue {
 public:
  explicit BucketQueue(MemoryBudget& budget) : budget_(&budget) {}

  [[nodiscard]] bool empty() const { return size_ == 0; }
  // The queue must not be empty.
  [[nodiscard]] int least() {
    while (buckets_[least_].taken == buckets_[least_].items.size()) ++least_;
    return static_cast<int>(least_);
  }

  // False if there is no memory for it.
  [[nodiscard]] bool push(int priority, const Item& item) {
    const auto index = static_cast<std::size_t>(priority);
    while (buckets_.size() <= index) buckets_.push_back({BlockList<Item, 7>(*budget_)});
    if (!buckets_[index].items.makeRoom(1)) return false;
    buckets_[index].items.push(item);
    least_ = std::min(least_, index);
    ++size_;
    return true;
  }

  Item pop() {
    Bucket& bucket = buckets_[least()];
    --size_;
    if constexpr (Fifo) {
      bucket.items.releaseBefore(bucket.taken);
      return bucket.items[bucket.taken++];
    } else {
      return bucket.items.pop();
    }
  }

  void clear() {
    buckets_.clear();
    least_ = 0;
    size_ = 0;
  }

 private:
  struct Bucket {
    BlockList<Item, 7> items;
    std::size_t taken = 0;
  };

  MemoryBudget* budget_;
  std::vector<Bucket> buckets_;
  std::size_t least_ = 0;
  std::size_t size_ = 0;
};

}  // namespace heist
