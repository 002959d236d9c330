#include "shop/analysis/position_table.hpp"

#include <algorithm>
#include <bit>

#include "support/random.hpp"

namespace heist {
namespace {

constexpr int kKeyBits = 64;
constexpr std::size_t kLeastSlots = 1 << 12;
// An index of no more slots is in the cache already.
constexpr std::size_t kCachedSlots = 1 << 14;
// Sparse slots mean few probes, but in a large index memory counts for more.
constexpr std::size_t kMostSparseSlots = 1 << 20;
constexpr std::size_t kSlotsClearedPerCall = 1 << 19;
constexpr PositionId kEnteredPerCall = 1 << 15;
// Ids stay under 2^31, so below this a slot cannot overflow.
constexpr std::uint32_t kMostLeastSlot = 1U << 31;

}  // namespace

PositionTable::PositionTable(const Model& model, MemoryBudget& budget, int mostPieces)
    : model_(&model),
      budget_(&budget),
      keys_(budget),
      spots_(budget, (mostPieces + kSpotsPerCopy - 1) / kSpotsPerCopy * kSpotsPerCopy) {}

void PositionTable::restart(const Layout& layout) {
  emptyIndex();
  keys_.clear();
  spots_.clear();
  first_ = oldest_ = 0;

  codes_.clear();
  firstCode_.clear();
  int bits = 0;
  for (int first = 0, end = 0; first < sizeOf(layout); first = end) {
    for (; end < sizeOf(layout) && layout[end].sample == layout[first].sample; ++end)
      firstCode_.push_back(sizeOf(codes_));
    const Kind& kind = model_->kind(layout[first].sample);
    const int spots = kind.spots();
    const bool alone = end == first + 1;
    const int shift = bits;
    bits += alone ? static_cast<int>(std::bit_width(spots - 1U)) : spots;
    for (int spot = 0; spot < spots; ++spot) {
      // Any number of a kind may have left, and the mask of the others says how many.
      if (bits > kKeyBits || spots == 1 || (!alone && spot == kind.gone))
        codes_.push_back(0);
      else
        codes_.push_back((alone ? spot : bitAt<Key>(spot)) << shift);
    }
  }
  exact_ = bits <= kKeyBits;
  if (exact_) return;
  for (std::size_t index = 0; index < codes_.size(); ++index) codes_[index] = scramble(index + 1);
  tally_.resize(codes_.size());
}

PositionTable::Key PositionTable::keyOf(PositionView position) const {
  Key key = 0;
  for (int piece = 0; piece < sizeOf(position); ++piece) key += codes_[firstCode_[piece] + position[piece]];
  return key;
}

void PositionTable::addNew(PositionView position) {
  const Key key = keyOf(position);
  slotOf(key, [](PositionId) { return false; }) = size() + idToSlot_;
  keys_.push(key);
  std::ranges::copy(position, spots_.append());
}

std::optional<PositionId> PositionTable::find(PositionView position) const {
  const auto isWanted = [&](PositionId id) { return matches(id, position.data(), {0, position[0]}); };
  const std::uint32_t slot = slotOf(keyOf(position), isWanted);
  return slot < leastSlot_ ? std::nullopt : std::optional(slot - idToSlot_);
}

void PositionTable::fetch(std::span<const Child> children) {
  if (mask_ < kCachedSlots) return;
  for (const Child& child : children) fetched_ ^= slots_[home(child.key)];
  for (const Child& child : children) {
    fetched_ ^= keys_[std::max(slots_[home(child.key)], leastSlot_) - idToSlot_];
  }
}

bool PositionTable::matches(PositionId id, const Spot* parent, Move move) const {
  const Spot* stored = spots_.at(id);
  const int pieces = sizeOf(firstCode_);
  const auto wanted = [&](int piece) { return piece == move.piece ? move.to : parent[piece]; };
  unsigned differences = 0;
  for (int piece = 0; piece < pieces; ++piece) differences |= stored[piece] ^ wanted(piece);
  if (differences == 0) return true;

  // Interchangeable pieces may have changed places, so count each kind's pieces on each spot.
  for (int piece = 0; piece < pieces; ++piece) {
    ++tally_[firstCode_[piece] + stored[piece]];
    --tally_[firstCode_[piece] + wanted(piece)];
  }
  bool same = true;
  for (int piece = 0; piece < pieces; ++piece) {
    same &= std::exchange(tally_[firstCode_[piece] + stored[piece]], 0) == 0;
    same &= std::exchange(tally_[firstCode_[piece] + wanted(piece)], 0) == 0;
  }
  return same;
}

void PositionTable::recogniseFrom(PositionId oldest) {
  oldest_ = oldest;
  if (oldest < first_) emptyIndex();
}

void PositionTable::emptyIndex() {
  if (mask_ != 0) leastSlot_ = idToSlot_ + size();
  if (leastSlot_ >= kMostLeastSlot) {
    leastSlot_ = 1;
    cleared_ = 0;
  }
  mask_ = capacity_ = 0;
}

// The keys are enough to fill a new index, so the old one is freed first. It is filled a little in each call.
Room PositionTable::grow(std::size_t positions) {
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
