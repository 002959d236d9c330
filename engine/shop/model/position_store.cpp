#include "shop/model/position_store.hpp"

#include <algorithm>
#include <bit>
#include <utility>

namespace heist {
namespace {

constexpr std::size_t kLeastSlots = 1 << 12;
// An index of at most this many slots fits in the processor's cache, and needs no prefetching.
constexpr std::size_t kCachedSlots = 1 << 14;
// Below this size the index gets twice the slots, for fewer probes. Above it, memory matters more.
constexpr std::size_t kMostSparseSlots = 1 << 20;
constexpr std::size_t kSlotsClearedPerCall = 1 << 19;
constexpr PositionId kEnteredPerCall = 1 << 15;
// Ids stay under 2^31, so a slot cannot overflow while `leastSlot_` is below this.
constexpr std::uint32_t kMostLeastSlot = 1U << 31;

}  // namespace

PositionStore::PositionStore(const Model& model, MemoryBudget& budget, Missing missing, int mostPieces)
    : budget_(&budget),
      scheme_(model, missing),
      pieces_(model.pieces()),
      tally_(scheme_.features()),
      keys_(budget),
      spots_(budget, (mostPieces + kSpotsPerCopy - 1) / kSpotsPerCopy * kSpotsPerCopy) {}

void PositionStore::restart(Kinds kinds) {
  emptyIndex();
  keys_.clear();
  spots_.clear();
  first_ = oldest_ = 0;
  scheme_.setPieces(kinds);
  pieces_ = kinds.size();
  if (sizeOf(tally_) < scheme_.features()) tally_.resize(scheme_.features());
}

std::uint32_t& PositionStore::slotOf(Key key, PositionView position) const {
  return slotOf(key, [&](PositionId id) { return matches(id, position.data(), {kNoPiece, 0}); });
}

std::optional<PositionId> PositionStore::find(PositionView position) const {
  return idIn(slotOf(scheme_.of(position), position));
}

PositionId PositionStore::add(PositionView position) {
  const Key key = scheme_.of(position);
  std::uint32_t& slot = slotOf(key, position);
  if (slot < leastSlot_) {
    slot = size() + idToSlot_;
    keys_.push(key);
    std::ranges::copy(position, spots_.append());
  }
  return slot - idToSlot_;
}

void PositionStore::fetch(std::span<const Child> children) {
  if (mask_ < kCachedSlots) return;
  for (const Child& child : children) fetched_ ^= slots_[home(child.key)];
  for (const Child& child : children) {
    fetched_ ^= keys_[std::max(slots_[home(child.key)], leastSlot_) - idToSlot_];
  }
}

bool PositionStore::matches(PositionId id, const Spot* parent, Move move) const {
  const Spot* stored = spots_.at(id);
  const int pieces = static_cast<int>(pieces_);
  const auto wanted = [&](int piece) { return piece == move.piece ? move.to : parent[piece]; };
  unsigned differences = 0;
  for (int piece = 0; piece < pieces; ++piece) differences |= stored[piece] ^ wanted(piece);
  if (differences == 0) return true;

  // Interchangeable pieces may have changed places, so count each kind's pieces on each spot.
  for (int piece = 0; piece < pieces; ++piece) {
    ++tally_[scheme_.featureOf(piece, stored[piece])];
    --tally_[scheme_.featureOf(piece, wanted(piece))];
  }
  bool same = true;
  for (int piece = 0; piece < pieces; ++piece) {
    same &= std::exchange(tally_[scheme_.featureOf(piece, stored[piece])], 0) == 0;
    same &= std::exchange(tally_[scheme_.featureOf(piece, wanted(piece))], 0) == 0;
  }
  return same;
}

// It compares how many pieces of each kind are on each spot, since several of one kind can be outside.
[[gnu::cold]] Move PositionStore::moveBetween(PositionView position, PositionId next) const {
  const PositionView stored = (*this)[next];
  const auto surplusOf = [&](PieceIndex piece, PositionView spots) -> std::int16_t& {
    return tally_[scheme_.featureOf(piece, spots[piece])];
  };
  for (PieceIndex piece = 0; piece < sizeOf(position); ++piece) {
    ++surplusOf(piece, position);
    --surplusOf(piece, stored);
  }
  Move move;
  for (PieceIndex piece = 0; piece < sizeOf(position); ++piece) {
    if (surplusOf(piece, position) > 0) move.piece = piece;
    if (surplusOf(piece, stored) < 0) move.to = stored[piece];
  }
  for (PieceIndex piece = 0; piece < sizeOf(position); ++piece)
    surplusOf(piece, position) = surplusOf(piece, stored) = 0;
  return move;
}

[[gnu::cold]] Route PositionStore::routeTo(PositionId id, const BlockList<PositionId>& parents) const {
  std::vector<PositionId> ids;
  for (; id != 0; id = parents[id]) ids.push_back(id);
  Route route;
  for (Position position((*this)[0].begin(), (*this)[0].end()); !ids.empty(); ids.pop_back()) {
    route.push_back(moveBetween(position, ids.back()));
    position[route.back().piece] = route.back().to;
  }
  return route;
}

void PositionStore::recogniseFrom(PositionId oldest) {
  oldest_ = oldest;
  if (oldest < first_) emptyIndex();
}

void PositionStore::emptyIndex() {
  if (mask_ != 0) leastSlot_ = idToSlot_ + size();
  if (leastSlot_ >= kMostLeastSlot) {
    leastSlot_ = 1;
    cleared_ = 0;
  }
  mask_ = capacity_ = 0;
}

// A new index is built from the keys alone, so the old one is freed first. Each call fills a part of it.
Room PositionStore::grow(std::size_t positions) {
  if (!keys_.makeRoom(positions) || !spots_.makeRoom(positions)) return Room::full;
  const std::size_t wanted = size() + positions;
  if (mask_ == 0 || wanted - first_ > mask_ / 2) {
    emptyIndex();
    const std::uint64_t least = std::bit_ceil(std::uint64_t{wanted - oldest_} * 5 / 2 + 2);
    const std::uint64_t slots =
        std::max<std::uint64_t>(kLeastSlots, least < kMostSparseSlots ? 2 * least : least);
    if (slots_.size() < slots) {
      slots_ = {};
      slots_ = {*budget_, slots};
      cleared_ = 0;
      if (!slots_) return Room::full;
    }
    mask_ = static_cast<std::size_t>(slots - 1);
    shift_ = 32 - std::countr_zero(slots);
    entered_ = first_ = oldest_;
    idToSlot_ = leastSlot_ - first_;
  }
  if (entered_) {
    const std::size_t clearing = std::min(slots_.size() - cleared_, kSlotsClearedPerCall);
    std::fill_n(slots_.data() + cleared_, clearing, 0);
    cleared_ += clearing;
    if (cleared_ < slots_.size()) return Room::growing;
    const PositionId end = std::min(size(), *entered_ + kEnteredPerCall);
    for (PositionId id = *entered_; id < end; ++id) {
      std::size_t index = home(keys_[id]);
      while (slots_[index] >= leastSlot_) index = (index + 1) & mask_;
      slots_[index] = id + idToSlot_;
    }
    entered_ = end;
    if (end < size()) return Room::growing;
    entered_.reset();
  }
  constexpr std::size_t kBlock = decltype(keys_)::kBlockSize;
  capacity_ = std::min(first_ + mask_ / 2, (wanted + kBlock - 1) / kBlock * kBlock);
  return Room::ready;
}

}  // namespace heist
