#pragma once

#include <algorithm>
#include <array>
#include <cstdint>
#include <vector>

#include "shop/model/kind.hpp"

namespace heist {

// The cells that a kind of piece needs on one spot, with a bit for each floor cell in reading order.
template <class Cells, class SpotWord = Spot>
struct Footprint {
  // The cells that must be empty for each push. For a push that does not exist, all bits are set.
  std::array<Cells, 4> entered{};
  Cells covered = 0;
  // The spot after each push. For a push that does not exist, it is this spot.
  std::array<SpotWord, 4> next{};
  // One bit for each direction in which it could go on an empty floor.
  std::uint8_t pushable = 0;
  // Which word of the floor its bits are in.
  std::uint8_t firstWord = 0;
  // Whether a push from or to this spot commutes with every push that is legal both before and after it. That
  // can fail at a door: a push through the door needs cells that the piece does not end on, and a push along
  // the wall changes which of the piece's pushes leave. It can also fail at the end of a partition, which a
  // piece can pass on one side only.
  std::uint8_t commutes = 1;

  // A copy in narrower integer types, which must still be wide enough for the values.
  template <class FewerCells, class FewerSpots>
  [[nodiscard]] Footprint<FewerCells, FewerSpots> narrowed() const {
    Footprint<FewerCells, FewerSpots> copy{
        .covered = static_cast<FewerCells>(covered), .pushable = pushable, .commutes = commutes};
    std::ranges::copy(entered, copy.entered.begin());
    std::ranges::copy(next, copy.next.begin());
    return copy;
  }
};

// The footprints of all spots of one kind. A floor of more than 64 cells takes several words, and each spot
// then has `span()` consecutive footprints: one for each word from its `firstWord` on.
class Footprints {
 public:
  using Word = Footprint<std::uint64_t>;

  Footprints(const Shop& shop, const Kind& kind);
  // They are made on first use, and cached in the kind.
  static const Footprints& of(const Shop& shop, const Kind& kind);

  [[nodiscard]] int span() const { return span_; }
  // Points at the footprints of spot 0. Just before them are those of a missing piece, which covers nothing.
  [[nodiscard]] const Word* words() const { return words_.data() + span_; }

 private:
  int span_ = 1;
  std::vector<Word> words_;
};

}  // namespace heist
