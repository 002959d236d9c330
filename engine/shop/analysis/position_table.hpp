#pragma once

#include <cstdint>
#include <cstring>
#include <optional>
#include <span>
#include <vector>

#include "shop/analysis/layout.hpp"
#include "shop/model/position_store.hpp"
#include "support/block_list.hpp"
#include "support/slot_table.hpp"

namespace heist {

// The positions of one layout at a time, numbered in order of arrival. It keeps its memory for the next
// layout.
//
// A position's key is the sum of a code for each piece's spot, so it ignores the order of interchangeable
// pieces. Where it fits, each kind has bits of its own: a lone piece's spot, or a mask of several pieces'
// spots. Such a key is exact. Otherwise it is a hash, and whole positions are compared too.
class PositionTable {
 public:
  using Key = std::uint64_t;

  // The position after a move.
  struct Child {
    Key key;
    PositionId parent;
    std::uint16_t piece;
    Spot to;
  };

  PositionTable(const Model& model, MemoryBudget& budget, int mostPieces);

  void restart(const Layout& layout);

  [[nodiscard]] PositionId size() const { return static_cast<PositionId>(keys_.size()); }
  // Pieces keep their identities along the moves by which the position was first reached.
  PositionView operator[](PositionId id) const { return {spots_.at(id), firstCode_.size()}; }
  [[nodiscard]] Key key(PositionId id) const { return keys_[id]; }

  // Only positions from this one on need be recognised. A smaller index stays in the processor's cache.
  void recogniseFrom(PositionId oldest);
  // Nothing that adds or finds may be called until this is `ready`.
  [[nodiscard]] Room makeRoom(std::size_t positions) {
    return size() + positions <= capacity_ ? Room::ready : grow(positions);
  }

  void addNew(PositionView position);
  [[nodiscard]] std::optional<PositionId> find(PositionView position) const;

  // Writes a child for each move.
  void childrenOf(PositionId parent, std::span<const Move> moves, Child* children) const {
    const Spot* spots = spots_.at(parent);
    const Key key = keys_[parent];
    for (const Move move : moves) {
      const Key* codes = &codes_[firstCode_[move.piece]];
      *children++ = {key - codes[spots[move.piece]] + codes[move.to], parent,
                     static_cast<std::uint16_t>(move.piece), move.to};
    }
  }

  // WebAssembly has no prefetch, but a loop of plain loads fetches many slots at once.
  void fetch(std::span<const Child> children);

  [[nodiscard]] bool has(const Child& child) const { return slotOf(child) >= leastSlot_; }
  // The child's number. It is added if it is new.
  PositionId add(const Child& child) {
    std::uint32_t& slot = slotOf(child);
    if (slot >= leastSlot_) return slot - idToSlot_;
    const PositionId id = size();
    slot = id + idToSlot_;
    keys_.push(child.key);
    const Spot* parent = spots_.at(child.parent);
    Spot* spots = spots_.append();
    for (std::size_t piece = 0; piece < firstCode_.size(); piece += kSpotsPerCopy) {
      std::memcpy(spots + piece, parent + piece, kSpotsPerCopy * sizeof(Spot));
    }
    spots[child.piece] = child.to;
    return id;
  }

 private:
  // Copies of a fixed size need no call.
  static constexpr std::size_t kSpotsPerCopy = 4;

  [[nodiscard]] std::size_t home(Key key) const {
    return static_cast<std::size_t>(key * 0x9E3779B97F4A7C15ULL >> 32) >> shift_;
  }

  // The slot of a position, or the empty one where it belongs.
  template <class Predicate>
  [[nodiscard]] std::uint32_t& slotOf(Key key, const Predicate& isWanted) const {
    for (std::size_t index = home(key);; index = (index + 1) & mask_) {
      std::uint32_t& slot = slots_[index];
      if (slot < leastSlot_ || (keys_[slot - idToSlot_] == key && (exact_ || isWanted(slot - idToSlot_))))
        return slot;
    }
  }

  [[nodiscard]] std::uint32_t& slotOf(const Child& child) const {
    return slotOf(child.key, [&](PositionId id) {
      return matches(id, spots_.at(child.parent), {child.piece, child.to});
    });
  }

  [[nodiscard]] bool matches(PositionId id, const Spot* parent, Move move) const;
  [[nodiscard]] Key keyOf(PositionView position) const;
  Room grow(std::size_t positions);
  void emptyIndex();

  const Model* model_;
  MemoryBudget* budget_;
  bool exact_ = true;
  // By kind and spot; each piece has the index at which its kind begins.
  std::vector<Key> codes_;
  std::vector<int> firstCode_;
  mutable std::vector<std::int16_t> tally_;

  BlockList<Key, 10> keys_;
  BlockList<Spot, 10> spots_;
  std::size_t capacity_ = 0;
  PositionId oldest_ = 0;

  // The index, by open addressing, of the positions from `first_` up to `entered_`, or once it is filled up
  // to the last. A slot holds an id plus `idToSlot_`. Values under `leastSlot_` are left from earlier and
  // count as empty, so starting afresh clears nothing.
  Buffer<std::uint32_t> slots_;
  std::size_t cleared_ = 0;
  std::size_t mask_ = 0;
  int shift_ = 0;
  std::uint32_t leastSlot_ = 1;
  std::uint32_t idToSlot_ = 1;
  PositionId first_ = 0;
  std::optional<PositionId> entered_;
  std::uint64_t fetched_ = 0;
};

}  // namespace heist
