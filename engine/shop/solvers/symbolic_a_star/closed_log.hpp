#pragma once

#include <cstdint>
#include <vector>

#include "support/bits.hpp"
#include "support/block_list.hpp"
#include "support/wide_bits.hpp"

namespace heist {

// Records the closed positions layer by layer, as sets of up to 256 spots at one byte a spot. Each set has a
// number, and within a layer the sets must be added in rising order of their numbers.
class ClosedLog {
 public:
  static constexpr int kSpotsPerSet = 256;
  using Set = WideBits<kSpotsPerSet / 64>;

  explicit ClosedLog(MemoryBudget& budget) : entries_(budget), spots_(budget) {}

  [[nodiscard]] bool makeRoom(std::size_t sets) {
    return entries_.makeRoom(sets) && spots_.makeRoom(sets * kSpotsPerSet);
  }
  void beginLayer() { layerStarts_.push_back(size()); }
  void add(std::uint32_t number, const Set& set) {
    entries_.push({number, static_cast<std::uint32_t>(spots_.size())});
    set.forEach([&](int spot) { spots_.push(static_cast<std::uint8_t>(spot)); });
  }

  // Entries are counted through all layers.
  [[nodiscard]] std::size_t size() const { return entries_.size(); }
  [[nodiscard]] std::size_t lastLayerStart() const { return layerStarts_.back(); }
  [[nodiscard]] std::uint32_t numberOf(std::size_t entry) const { return entries_[entry].number; }
  template <class Visit>
  void forSpots(std::size_t entry, const Visit& visit) const {
    const std::size_t end = entry + 1 < size() ? entries_[entry + 1].firstSpot : spots_.size();
    for (std::size_t index = entries_[entry].firstSpot; index < end; ++index) visit(spots_[index]);
  }

  [[nodiscard]] bool has(int layer, std::uint32_t number, int spot) const {
    if (layer < 0 || layer >= sizeOf(layerStarts_)) return false;
    const std::size_t end = layer + 1 < sizeOf(layerStarts_) ? layerStarts_[layer + 1] : size();
    std::size_t low = layerStarts_[layer];
    for (std::size_t high = end; low < high;) {
      const std::size_t middle = low + (high - low) / 2;
      numberOf(middle) < number ? low = middle + 1 : high = middle;
    }
    bool found = false;
    if (low < end && numberOf(low) == number)
      forSpots(low, [&](int other) { found = found || other == spot; });
    return found;
  }

 private:
  struct Entry {
    std::uint32_t number;
    std::uint32_t firstSpot;
  };

  BlockList<Entry> entries_;
  BlockList<std::uint8_t, 14> spots_;
  std::vector<std::size_t> layerStarts_;
};

}  // namespace heist
