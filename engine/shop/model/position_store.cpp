#include "shop/model/position_store.hpp"

#include <algorithm>
#include <cstring>
#include <utility>

#include "support/random.hpp"

namespace heist {
namespace {

constexpr std::uint64_t kIdBits = 0xFFFFFFFF;

std::uint64_t tagOf(PositionView position) {
  std::uint64_t hash = 0;
  std::size_t piece = 0;
  for (; piece + 4 <= position.size(); piece += 4) {
    std::uint64_t four = 0;
    std::memcpy(&four, &position[piece], sizeof four);
    hash = std::rotl((hash ^ four) * 0x9E3779B97F4A7C15ULL, 29);
  }
  for (; piece < position.size(); ++piece) hash = std::rotl(hash, 16) ^ position[piece];
  return scramble(hash) & ~kIdBits;
}

}  // namespace

PositionStore::PositionStore(const Model& model, MemoryBudget& budget)
    : model_(&model), positions_(budget, model.start().size()), index_(budget), scratch_(model.start()) {}

Room PositionStore::makeRoom(std::size_t positions) {
  return positions_.makeRoom(positions) ? index_.makeRoom(positions) : Room::full;
}

void PositionStore::settle(Position& position, PieceIndex piece) const {
  for (; piece > 0 && model_->sameKind(piece, piece - 1) && position[piece] < position[piece - 1]; --piece) {
    std::swap(position[piece], position[piece - 1]);
  }
}

PositionView PositionStore::after(PositionView sorted, Move move) {
  std::ranges::copy(sorted, scratch_.begin());
  PieceIndex piece = move.piece;
  for (; piece + 1 < model_->pieces() && model_->sameKind(piece, piece + 1) && scratch_[piece + 1] < move.to;
       ++piece) {
    scratch_[piece] = scratch_[piece + 1];
  }
  scratch_[piece] = move.to;
  settle(scratch_, piece);
  return scratch_;
}

Position PositionStore::sorted(Position position) const {
  for (PieceIndex piece = 1; piece < sizeOf(position); ++piece) settle(position, piece);
  return position;
}

std::optional<PositionId> PositionStore::find(PositionView sorted, std::uint64_t tag) const {
  const std::uint64_t slot = index_.find(tag, [&](std::uint64_t candidate) {
    return (candidate & ~kIdBits) == tag && std::ranges::equal(sorted, (*this)[(candidate & kIdBits) - 1]);
  });
  if (slot == 0) return std::nullopt;
  return static_cast<PositionId>((slot & kIdBits) - 1);
}

std::optional<PositionId> PositionStore::find(PositionView sorted) const {
  return find(sorted, tagOf(sorted));
}

PositionStore::Entry PositionStore::add(PositionView sorted) {
  const std::uint64_t tag = tagOf(sorted);
  if (const auto known = find(sorted, tag)) return {*known, false};
  std::ranges::copy(sorted, positions_.append());
  index_.insert(tag | size());
  return {size() - 1, true};
}

Move PositionStore::moveBetween(PositionView position, PositionView next) const {
  const auto countOn = [&](PositionView spots, PieceIndex like, Spot spot) {
    int count = 0;
    for (PieceIndex piece = 0; piece < model_->pieces(); ++piece)
      count += spots[piece] == spot && model_->sameKind(piece, like) ? 1 : 0;
    return count;
  };
  // Counted, since any number of pieces can be outside.
  Move move;
  for (PieceIndex piece = 0; piece < model_->pieces(); ++piece) {
    if (countOn(next, piece, position[piece]) == 0) move.piece = piece;
    if (countOn(position, piece, next[piece]) < countOn(next, piece, next[piece])) move.to = next[piece];
  }
  return move;
}

Route PositionStore::routeTo(PositionId id, const BlockList<PositionId>& parents) const {
  std::vector<PositionId> ids;
  for (; id != 0; id = parents[id]) ids.push_back(id);
  std::ranges::reverse(ids);
  Route route;
  Position position = model_->start();
  for (const PositionId passed : ids) {
    const Move move = moveBetween(position, (*this)[passed]);
    position[move.piece] = move.to;
    route.push_back(move);
  }
  return route;
}

}  // namespace heist
