#pragma once

#include <cstdint>
#include <cstring>
#include <optional>
#include <span>
#include <vector>

#include "shop/model/position_keys.hpp"
#include "support/block_list.hpp"
#include "support/status.hpp"

namespace heist {

using PositionId = std::uint32_t;

// Holds each position once, numbered in order of arrival. Positions that differ only by interchangeable
// pieces count as the same. Where keys are not exact, whole positions are compared too.
class PositionStore {
 public:
  using Key = std::uint64_t;

  // The position after a move.
  struct Child {
    Key key;
    PositionId parent;
    std::uint16_t piece;
    Spot to;
  };

  PositionStore(const Model& model, MemoryBudget& budget, Missing missing = Missing::never)
      : PositionStore(model, budget, missing, model.pieces()) {}
  PositionStore(const Model& model, MemoryBudget& budget, Missing missing, int mostPieces);

  // Empties it for positions of other pieces in the same shop, and keeps its memory.
  void restart(Kinds kinds);

  [[nodiscard]] PositionId size() const { return static_cast<PositionId>(keys_.size()); }
  // Pieces keep their identities along the moves by which the position was first reached.
  PositionView operator[](PositionId id) const { return {spots_.at(id), pieces_}; }
  [[nodiscard]] Key key(PositionId id) const { return keys_[id]; }

  // Lets the index forget the positions before `oldest`. A smaller index stays in the processor's cache.
  void recogniseFrom(PositionId oldest);
  // Nothing that adds or finds may be called until this is `ready`.
  [[nodiscard]] Room makeRoom(std::size_t positions) {
    return size() + positions <= capacity_ ? Room::ready : grow(positions);
  }

  [[nodiscard]] Child childOf(PositionId parent, Move move) const {
    return {scheme_.after(keys_[parent], (*this)[parent], move), parent,
            static_cast<std::uint16_t>(move.piece), move.to};
  }
  // `childOf` for each of the moves.
  void childrenOf(PositionId parent, std::span<const Move> moves, Child* children) const {
    const PositionView position = (*this)[parent];
    const Key key = keys_[parent];
    for (const Move move : moves)
      *children++ = {scheme_.after(key, position, move), parent, static_cast<std::uint16_t>(move.piece),
                     move.to};
  }
  // Prefetches the children's slots. WebAssembly has no prefetch, but a loop of plain loads does the same.
  void fetch(std::span<const Child> children);

  [[nodiscard]] std::optional<PositionId> find(PositionView position) const;
  [[nodiscard]] std::optional<PositionId> find(const Child& child) const { return idIn(slotOf(child)); }

  // Both return the position's id. If the position is new, that equals `size()` before the call.
  PositionId add(PositionView position);
  PositionId add(const Child& child) {
    std::uint32_t& slot = slotOf(child);
    if (slot >= leastSlot_) return slot - idToSlot_;
    const PositionId id = size();
    slot = id + idToSlot_;
    keys_.push(child.key);
    const Spot* parent = spots_.at(child.parent);
    Spot* spots = spots_.append();
    for (std::size_t piece = 0; piece < pieces_; piece += kSpotsPerCopy)
      std::memcpy(spots + piece, parent + piece, kSpotsPerCopy * sizeof(Spot));
    spots[child.piece] = child.to;
    return id;
  }

  // The move that leads from a position to a stored one, whose interchangeable pieces may be in another
  // order.
  [[nodiscard]] Move moveBetween(PositionView position, PositionId next) const;
  // The moves from position 0.
  [[nodiscard]] Route routeTo(PositionId id, const BlockList<PositionId>& parents) const;

 private:
  // Spots are copied in chunks of a fixed size, so that the compiler inlines `memcpy`.
  static constexpr std::size_t kSpotsPerCopy = 4;

  [[nodiscard]] std::size_t home(Key key) const {
    return static_cast<std::size_t>(key * 0x9E3779B97F4A7C15ULL >> 32) >> shift_;
  }
  [[nodiscard]] std::optional<PositionId> idIn(std::uint32_t slot) const {
    return slot < leastSlot_ ? std::nullopt : std::optional(slot - idToSlot_);
  }

  // The slot of a position, or the empty one where it belongs.
  template <class Predicate>
  [[nodiscard]] std::uint32_t& slotOf(Key key, const Predicate& isWanted) const {
    for (std::size_t index = home(key);; index = (index + 1) & mask_) {
      std::uint32_t& slot = slots_[index];
      if (slot < leastSlot_ ||
          (keys_[slot - idToSlot_] == key && (scheme_.exact() || isWanted(slot - idToSlot_))))
        return slot;
    }
  }
  [[nodiscard]] std::uint32_t& slotOf(const Child& child) const {
    return slotOf(child.key, [&](PositionId id) {
      return matches(id, spots_.at(child.parent), {child.piece, child.to});
    });
  }
  [[nodiscard]] std::uint32_t& slotOf(Key key, PositionView position) const;

  [[nodiscard]] bool matches(PositionId id, const Spot* parent, Move move) const;
  Room grow(std::size_t positions);
  void emptyIndex();

  MemoryBudget* budget_;
  PositionKeys<Key> scheme_;
  std::size_t pieces_;
  // A scratch counter for each feature of the keys. All are zero between calls.
  mutable std::vector<std::int16_t> tally_;

  BlockList<Key, 10> keys_;
  BlockList<Spot, 10> spots_;
  std::size_t capacity_ = 0;
  PositionId oldest_ = 0;

  // An open-addressing index of the positions from `first_` on. While it is being rebuilt, it has only those
  // before `entered_`. A slot holds an id plus `idToSlot_`. Values under `leastSlot_` are stale and count as
  // empty, so the index can be emptied without clearing it.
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
