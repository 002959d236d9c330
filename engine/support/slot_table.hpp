#pragma once

#include <algorithm>
#include <array>
#include <cstddef>
#include <cstdint>
#include <utility>

#include "support/memory.hpp"
#include "support/simd.hpp"
#include "support/status.hpp"

namespace heist {

// A hash set of non-zero words whose top 32 bits are well mixed. Buckets of four are tested without a branch.
// It clears and rehashes a little in each call of `makeRoom`, so that a huge table never holds up Stop.
template <class Slot>
class SlotTable {
 public:
  explicit SlotTable(MemoryBudget& budget) : budget_(&budget) {}

  [[nodiscard]] std::size_t size() const { return size_; }

  // Empties the table, and has the next `makeRoom` size it for `expected` slots.
  void reset(std::size_t expected) {
    size_ = 0;
    old_ = {};
    expected_ = expected;
    const std::size_t wanted = bucketsFor(expected);
    if (buckets_.size() < wanted || buckets_.size() > 4 * wanted) buckets_ = {};
    bucketCount_ = std::min(wanted, buckets_.size());
    cleared_ = 0;
  }

  // Call until it is no longer `growing`; nothing else may be called meanwhile.
  [[nodiscard]] Room makeRoom(std::size_t extra) {
    if (cleared_ == bucketCount_ && !old_) {
      if (size_ + extra <= bucketCount_ * 3) return Room::ready;
      if (!startGrowing(std::max(expected_, size_ + size_ / 2 + extra))) return Room::full;
    }
    const std::size_t clearing = std::min(bucketCount_ - cleared_, kBucketsPerCall);
    std::fill_n(buckets_.data() + cleared_, clearing, Bucket{});
    cleared_ += clearing;
    if (cleared_ == bucketCount_ && old_) moveSomeOld();
    return cleared_ == bucketCount_ && !old_ ? makeRoom(extra) : Room::growing;
  }

  // Stands in for a prefetch, which WebAssembly lacks: a loop of these loads fetches many buckets at once.
  // The value that it returns has no meaning.
  [[nodiscard]] Slot touch(Slot slot) const { return buckets_[home(slot)][0]; }

  [[nodiscard]] bool contains(Slot slot) const {
    for (std::size_t index = home(slot);; index = after(index)) {
      const bool found = anyLaneIs(buckets_[index], slot);
      if (buckets_[index][3] == 0 || found) return found;
    }
  }

  // True if the slot is new.
  bool insert(Slot slot) {
    for (std::size_t index = home(slot);; index = after(index)) {
      Bucket& bucket = buckets_[index];
      const bool found = anyLaneIs(bucket, slot);
      if (bucket[3] == 0) {
        bucket[filled(bucket)] = found ? 0 : slot;
        size_ += found ? 0 : 1;
        return !found;
      }
      if (found) return false;
    }
  }

  // Probes from the bucket where `like` belongs, and returns the first slot that `matches`, or 0.
  template <class Predicate>
  [[nodiscard]] Slot find(Slot like, const Predicate& matches) const {
    for (std::size_t index = home(like);; index = after(index)) {
      for (const Slot slot : buckets_[index]) {
        if (slot == 0 || matches(slot)) return slot;
      }
    }
  }

 private:
  using Bucket = std::array<Slot, 4>;
  static constexpr std::size_t kBucketsPerCall = std::size_t{1} << 15;

  // A small table holds 1.5 slots a bucket, at which one bucket in fifteen is full. A large table is packed
  // tighter, to save memory.
  static std::size_t bucketsFor(std::size_t slots) {
    return slots < (1 << 16) ? slots / 3 * 2 + 4 : slots / 9 * 4;
  }
  static std::size_t filled(const Bucket& bucket) {
    return std::size_t{bucket[0] != 0} + std::size_t{bucket[1] != 0} + std::size_t{bucket[2] != 0};
  }
  [[nodiscard]] std::size_t home(Slot slot) const {
    const auto hash = static_cast<std::uint32_t>(slot >> (8 * sizeof(Slot) - 32));
    return static_cast<std::size_t>(std::uint64_t{hash} * bucketCount_ >> 32);
  }
  [[nodiscard]] std::size_t after(std::size_t index) const {
    return index + 1 == bucketCount_ ? 0 : index + 1;
  }

  bool startGrowing(std::size_t slots) {
    Buffer<Bucket> larger(*budget_, bucketsFor(slots));
    if (!larger) return false;
    oldCount_ = bucketCount_;
    old_ = std::exchange(buckets_, std::move(larger));
    bucketCount_ = buckets_.size();
    cleared_ = moved_ = size_ = 0;
    return true;
  }

  void moveSomeOld() {
    for (const std::size_t end = std::min(oldCount_, moved_ + kBucketsPerCall); moved_ < end; ++moved_) {
      for (const Slot slot : old_[moved_]) {
        if (slot != 0) insert(slot);
      }
    }
    if (moved_ == oldCount_) old_ = {};
  }

  MemoryBudget* budget_;
  Buffer<Bucket> buckets_;
  Buffer<Bucket> old_;
  std::size_t bucketCount_ = 0;
  std::size_t oldCount_ = 0;
  std::size_t cleared_ = 0;
  std::size_t moved_ = 0;
  std::size_t size_ = 0;
  std::size_t expected_ = 0;
};

}  // namespace heist
