#pragma once

#include <algorithm>
#include <cstddef>
#include <cstdint>
#include <cstdlib>
#include <limits>
#include <type_traits>
#include <utility>

#include "support/table_cache.hpp"

namespace heist {

// Counts memory before it is taken, so that a limit or a failed allocation is a value and not a crash.
class MemoryBudget {
 public:
  void setLimit(std::uint64_t bytes) { limit_ = bytes; }
  [[nodiscard]] std::uint64_t limit() const { return limit_; }
  [[nodiscard]] std::uint64_t used() const { return used_; }
  [[nodiscard]] std::uint64_t peak() const { return peak_; }

  // Returns uninitialised memory that is aligned to a cache line, or null if there is not enough.
  [[nodiscard]] void* take(std::uint64_t bytes) {
    const std::uint64_t rounded = wholeLines(bytes);
    if (rounded > std::numeric_limits<std::ptrdiff_t>::max() || !makeRoom(rounded)) return nullptr;
    void* memory = std::aligned_alloc(kCacheLine, static_cast<std::size_t>(rounded));
    if (memory != nullptr) charge(rounded);
    return memory;
  }

  void giveBack(void* memory, std::uint64_t bytes) {
    std::free(memory);
    used_ -= wholeLines(bytes);
  }

  // Whether this many more bytes fit. It frees cached tables of earlier searches to stay within the limit.
  [[nodiscard]] bool makeRoom(std::uint64_t bytes) const {
    if (used_ + bytes > limit_) return false;
    table_cache::trim(limit_ - used_ - bytes);
    return true;
  }
  // Counts memory that the search uses but does not own. The charge lasts until the search ends.
  void charge(std::uint64_t bytes) {
    used_ += bytes;
    peak_ = std::max(peak_, used_);
  }

 private:
  static constexpr std::uint64_t kCacheLine = 64;
  static std::uint64_t wholeLines(std::uint64_t bytes) { return (bytes / kCacheLine + 1) * kCacheLine; }

  std::uint64_t limit_ = std::numeric_limits<std::uint64_t>::max();
  std::uint64_t used_ = 0;
  std::uint64_t peak_ = 0;
};

// An uninitialised array charged to a budget. It is false if the memory could not be had.
template <class Item>
class Buffer {
  static_assert(std::is_trivially_copyable_v<Item>);

 public:
  Buffer() = default;
  Buffer(MemoryBudget& budget, std::uint64_t size)
      : budget_(&budget),
        items_(static_cast<Item*>(budget.take(size * sizeof(Item)))),
        size_(items_ != nullptr ? static_cast<std::size_t>(size) : 0) {}
  Buffer(Buffer&& other) noexcept { swap(other); }
  Buffer& operator=(Buffer&& other) noexcept {
    Buffer(std::move(other)).swap(*this);
    return *this;
  }
  Buffer(const Buffer&) = delete;
  Buffer& operator=(const Buffer&) = delete;
  ~Buffer() {
    if (items_ != nullptr) budget_->giveBack(items_, std::uint64_t{size_} * sizeof(Item));
  }

  explicit operator bool() const { return items_ != nullptr; }
  [[nodiscard]] std::size_t size() const { return size_; }
  [[nodiscard]] Item* data() const { return items_; }
  Item& operator[](std::size_t index) const { return items_[index]; }

 private:
  void swap(Buffer& other) noexcept {
    std::swap(budget_, other.budget_);
    std::swap(items_, other.items_);
    std::swap(size_, other.size_);
  }

  MemoryBudget* budget_ = nullptr;
  Item* items_ = nullptr;
  std::size_t size_ = 0;
};

}  // namespace heist
