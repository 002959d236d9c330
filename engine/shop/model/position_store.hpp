#pragma once

#include <cstdint>
#include <optional>
#include <vector>

#include "shop/model/model.hpp"
#include "support/block_list.hpp"
#include "support/slot_table.hpp"

namespace heist {

using PositionId = std::uint32_t;

// Holds each position once, numbered in order of arrival. Positions are kept sorted: the spots of one kind
// rise, so that swapping interchangeable pieces gives the same position. Whole positions are compared, never
// hashes alone.
class PositionStore {
 public:
  PositionStore(const Model& model, MemoryBudget& budget);

  [[nodiscard]] PositionId size() const { return static_cast<PositionId>(positions_.size()); }
  PositionView operator[](PositionId id) const { return {positions_.at(id), scratch_.size()}; }

  // Nothing else may be called until this is `ready`.
  [[nodiscard]] Room makeRoom(std::size_t positions);

  // The sorted position after a move. It lasts until the next call.
  PositionView after(PositionView sorted, Move move);
  [[nodiscard]] Position sorted(Position position) const;

  [[nodiscard]] std::optional<PositionId> find(PositionView sorted) const;
  struct Entry {
    PositionId id;
    bool isNew;
  };
  Entry add(PositionView sorted);

  // The move that leads from a position, sorted or not, to a sorted one.
  [[nodiscard]] Move moveBetween(PositionView position, PositionView next) const;
  // The moves from the start, which is position 0, with the pieces' own identities.
  [[nodiscard]] Route routeTo(PositionId id, const BlockList<PositionId>& parents) const;

 private:
  [[nodiscard]] std::optional<PositionId> find(PositionView sorted, std::uint64_t tag) const;
  void settle(Position& position, PieceIndex piece) const;

  const Model* model_;
  BlockList<Spot, 9> positions_;
  // A slot is 32 bits of hash above the id plus one.
  SlotTable<std::uint64_t> index_;
  Position scratch_;
};

}  // namespace heist
