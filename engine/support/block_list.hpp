#pragma once

#include <cstddef>
#include <utility>
#include <vector>

#include "support/memory.hpp"

namespace heist {

// A list that grows by blocks, so that growing copies nothing and never takes long. Each entry holds `width`
// items.
template <class Item, int BlockBits = 12>
class BlockList {
 public:
  static constexpr std::size_t kBlockSize = std::size_t{1} << BlockBits;

  explicit BlockList(MemoryBudget& budget, std::size_t width = 1) : budget_(&budget), width_(width) {}

  [[nodiscard]] std::size_t size() const { return size_; }
  [[nodiscard]] bool empty() const { return size_ == 0; }
  [[nodiscard]] Item* at(std::size_t index) const {
    return blocks_[index >> BlockBits].data() + (index & (kBlockSize - 1)) * width_;
  }
  Item& operator[](std::size_t index) const { return *at(index); }

  [[nodiscard]] bool makeRoom(std::size_t entries) {
    if (size_ + entries > kMostEntries) return false;
    while (blocks_.size() * kBlockSize < size_ + entries) {
      Buffer<Item> block(*budget_, kBlockSize * width_);
      if (!block) return false;
      blocks_.push_back(std::move(block));
    }
    return true;
  }

  // `append` and `push` need an earlier call of `makeRoom`.
  Item* append() { return at(size_++); }
  void push(const Item& item) { *append() = item; }

  Item pop() { return *at(--size_); }
  void clear() { size_ = 0; }

  // Frees the blocks that lie wholly before `index`, which makes the list a queue.
  void releaseBefore(std::size_t index) {
    for (; released_ < index >> BlockBits; ++released_) blocks_[released_] = {};
  }

 private:
  // Indexes are kept in 32 bits.
  static constexpr std::size_t kMostEntries = std::size_t{1} << 31;

  MemoryBudget* budget_;
  std::size_t width_;
  std::vector<Buffer<Item>> blocks_;
  std::size_t size_ = 0;
  std::size_t released_ = 0;
};

}  // namespace heist
