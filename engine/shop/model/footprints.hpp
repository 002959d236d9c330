#pragma once

#include <algorithm>
#include <array>
#include <cstdint>
#include <vector>

#include "shop/model/kind.hpp"

namespace heist {

// A kind of piece on one spot, with a bit for each floor cell in reading order.
template <class Cells, class SpotWord = Spot>
struct Footprint {
  // The cells that must be empty for each push. Where there is no such push, all cells.
  std::array<Cells, 4> entered{};
  Cells covered = 0;
  // Where each push leads. Where there is none, here.
  std::array<SpotWord, 4> next{};
  // One bit for each direction in which it could go on an empty floor.
  std::uint8_t pushable = 0;
  // Which word of the floor its bits are in.
  std::uint8_t firstWord = 0;
  // Whether a push from or to here commutes with every other that is legal both before and after it. At a
  // door it need not: a push through the door needs cells that it does not keep, and one along the wall
  // changes which of the piece's pushes leave. Nor need it at the end of a partition, which a piece can pass
  // on one side only.
  std::uint8_t commutes = 1;

  // The same in words that are still wide enough.
  template <class FewerCells, class FewerSpots>
  [[nodiscard]] Footprint<FewerCells, FewerSpots> narrowed() const {
    Footprint<FewerCells, FewerSpots> copy{
        .covered = static_cast<FewerCells>(covered), .pushable = pushable, .commutes = commutes};
    std::ranges::copy(entered, copy.entered.begin());
    std::ranges::copy(next, copy.next.begin());
    return copy;
  }
};

// On a floor of more than 64 cells, a spot has `span` footprints in a row, for that many words from its
// first.
class Footprints {
 public:
  using Word = Footprint<std::uint64_t>;

  Footprints(const Shop& shop, const Kind& kind);
  // Made once for each kind.
  static const Footprints& of(const Shop& shop, const Kind& kind);

  [[nodiscard]] int span() const { return span_; }
  // Those of spot 0. Before them are those of a missing piece, which covers nothing.
  [[nodiscard]] const Word* words() const { return words_.data() + span_; }

 private:
  int span_ = 1;
  std::vector<Word> words_;
};

}  // namespace heist
