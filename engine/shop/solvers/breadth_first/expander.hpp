#pragma once

#include <algorithm>
#include <array>
#include <cstdint>
#include <optional>
#include <utility>
#include <vector>

#include "shop/model/mirror.hpp"
#include "shop/model/move_generator.hpp"
#include "shop/model/position_keys.hpp"
#include "shop/solvers/breadth_first/range_index.hpp"

namespace heist {

// The word sizes for a class of boards: a bit for each floor cell, a key, and four bits for each piece.
template <class CellsWord, class KeyWord, int Pieces>
struct Format {
  using Cells = CellsWord;
  using Key = KeyWord;
  static constexpr int kPieces = Pieces;
  static constexpr int kCells = 8 * sizeof(Cells);
  static constexpr int kPushWords = Pieces / 16;
};

// Turns the move generator's moves into the packed positions after one, on floors of at most 64 cells.
//
// Most duplicates come from making the same moves in another order, and those are never generated. A move
// sleeps once an earlier sibling has made it, and stays asleep down the line for as long as it commutes with
// the moves made. The search takes parents and moves in a fixed order, so it first meets each position by the
// least of its shortest routes in dictionary order. That route has no sleeping move, as moving one forward
// would give a lesser route.
template <class Format>
class Expander {
 public:
  using Cells = typename Format::Cells;
  using Key = typename Format::Key;
  // Bit 4 * piece + direction, 16 pieces to a word.
  using Pushes = std::array<std::uint64_t, Format::kPushWords>;

  struct Node {
    std::array<std::uint8_t, Format::kPieces> spots;
    Key key;
    Key mirrorKey;
    Pushes asleep;
    Cells occupied;
    // The cells that the last move passed over. Pushes need none.
    Cells swept;
  };

  [[gnu::cold]] Expander(const Model& model, const PositionKeys<Key>& keys,
                         const std::optional<Mirror>& mirror)
      : pieces_(model.pieces()) {
    // The mark that keeps every key from being zero.
    start_.key = start_.mirrorKey = keys.of({});
    for (PieceIndex piece = 0; piece < pieces_; ++piece) {
      const bool known = model.firstOfKind(piece) < piece;
      first_[piece] = known ? first_[piece - 1] : sizeOf(prints_);
      if (!known) addKind(model, piece, keys, mirror);
      start_.spots[piece] = static_cast<std::uint8_t>(model.start()[piece]);
      const Print& print = prints_[first_[piece] + start_.spots[piece]];
      start_.key ^= print.key;
      start_.mirrorKey ^= print.mirrorKey;
      start_.occupied |= print.covered;
    }
    const auto isOnRail = [](const Piece& piece) { return piece.rail != Rail::none; };
    usesRanges_ = model.count() != Count::pushes && std::ranges::any_of(model.shop().pieces, isOnRail);
    for (PieceIndex piece = 0; usesRanges_ && piece < pieces_; ++piece)
      noteRange(piece, model.kind(piece).spots());
  }

  [[nodiscard]] const Node& start() const { return start_; }
  // One bit for each direction.
  [[nodiscard]] unsigned openPushes(const Node& node, PieceIndex piece) const {
    return disjointLanes(prints_[first_[piece] + node.spots[piece]].entered, node.occupied);
  }

  // `emit(piece, spot, wanted)` returns the node to fill with each child. An unwanted one is overwritten by
  // the next, which is quicker than a branch.
  template <Count Cost, class Emit>
  void expand(const Node& node, const Emit& emit) const {
    const Pushes legal = legalPushes(node);
    if constexpr (Cost == Count::pushes) {
      expandPushes(node, legal, emit);
    } else {
      expandRuns<Cost>(node, legal, emit);
    }
  }

 private:
  // A footprint in the format's narrower words, with its codes beside it.
  struct Print : Footprint<Cells, std::uint8_t> {
    Key key;
    Key mirrorKey;
  };

  [[gnu::cold]] void addKind(const Model& model, PieceIndex piece, const PositionKeys<Key>& keys,
                             const std::optional<Mirror>& mirror) {
    const Footprints::Word* words = Footprints::of(model.shop(), model.kind(piece)).words();
    prints_.resize(prints_.size() + model.kind(piece).spots());
    for (Spot spot = 0; spot < model.kind(piece).spots(); ++spot) {
      const Move image = mirror ? (*mirror)[piece][spot] : Move{piece, spot};
      prints_[first_[piece] + spot] = {words[spot].narrowed<Cells, std::uint8_t>(), keys.codeOf(piece, spot),
                                       keys.codeOf(image.piece, image.to)};
    }
  }

  [[gnu::cold]] void noteRange(PieceIndex piece, int spots) {
    Cells range = 0;
    for (const Print& print : std::span(prints_).subspan(first_[piece], spots)) {
      range |= print.covered;
      for (unsigned pushes = print.pushable; pushes != 0;) range |= print.entered[takeLowest(pushes)];
    }
    ranges_[piece / 16].add(std::uint64_t{0xF} << 4 * (piece % 16), range);
  }

  // All but the pushes of earlier pieces that can never pass over the last move's cells, whose runs all
  // sleep.
  [[nodiscard]] std::uint64_t worthRunning(const Node& node, int word) const {
    const std::uint64_t lastMover = node.asleep[word];
    if (!usesRanges_ || lastMover == 0) return ~std::uint64_t{0};
    const std::uint64_t laterMovers = ~(lastMover | (lastMover - 1));
    return laterMovers | ranges_[word].crossing(node.swept);
  }

  [[nodiscard]] Pushes legalPushes(const Node& node) const {
    Pushes legal{};
    const Print* prints = prints_.data();
    for (int word = 0; word < Format::kPushWords; ++word) {
      for (PieceIndex piece = std::min(pieces_, 16 * word + 16) - 1; piece >= 16 * word; --piece) {
        legal[word] = legal[word] << 4 |
                      disjointLanes(prints[first_[piece] + node.spots[piece]].entered, node.occupied);
      }
    }
    return legal;
  }

  static void fill(Node& child, const Node& node, PieceIndex piece, const Print* prints, int to) {
    const Print& left = prints[node.spots[piece]];
    child.spots = node.spots;
    child.spots[piece] = static_cast<std::uint8_t>(to);
    child.key = node.key ^ left.key ^ prints[to].key;
    child.mirrorKey = node.mirrorKey ^ left.mirrorKey ^ prints[to].mirrorKey;
    child.occupied = node.occupied ^ left.covered ^ prints[to].covered;
  }

  // A push that is legal both before and after another commutes with it, wherever the footprints say so. Then
  // legality alone keeps it asleep.
  template <class Emit>
  void expandPushes(const Node& node, const Pushes& legal, const Emit& emit) const {
    Pushes asleep;
    for (int word = 0; word < Format::kPushWords; ++word) asleep[word] = node.asleep[word] & legal[word];
    for (int word = 0; word < Format::kPushWords; ++word) {
      for (std::uint64_t awake = legal[word] & ~asleep[word]; awake != 0;) {
        const int push = takeLowest(awake);
        const PieceIndex piece = 16 * word + push / 4;
        const Print* prints = &prints_[first_[piece]];
        const int to = prints[node.spots[piece]].next[push % 4];
        Node& child = emit(piece, to, true);
        fill(child, node, piece, prints, to);
        child.asleep = (prints[node.spots[piece]].commutes & prints[to].commutes) != 0 ? asleep : Pushes{};
        child.asleep[word] |= bitAt<std::uint64_t>(push ^ 1);
        asleep[word] |= bitAt<std::uint64_t>(push);
      }
    }
  }

  // For slides a mover is a piece on one axis, and for moves a whole piece. The mover that came last is
  // skipped: it could have gone anywhere in one go. One that comes before it in order sleeps for every run
  // that keeps off the cells of the last move, since such a run could have come first.
  template <Count Cost, class Emit>
  void expandRuns(const Node& node, const Pushes& legal, const Emit& emit) const {
    constexpr int kMoverBits = Cost == Count::slides ? 2 : 4;
    for (int word = 0; word < Format::kPushWords; ++word) {
      for (std::uint64_t waiting = legal[word] & ~node.asleep[word] & worthRunning(node, word);
           waiting != 0;) {
        const int firstPush = std::countr_zero(waiting) & -kMoverBits;
        const PieceIndex piece = 16 * word + firstPush / 4;
        Pushes mover{};
        mover[word] = (bitAt<std::uint64_t>(kMoverBits) - 1) << firstPush;
        const auto open = static_cast<unsigned>((waiting & mover[word]) >> (firstPush & -4));
        waiting &= ~mover[word];
        const bool comesEarlier =
            mover[word] < node.asleep[word] || (word == 0 && node.asleep.back() > node.asleep[0]);
        const Cells wakers = comesEarlier ? node.swept : ~Cells{0};
        const Print* prints = &prints_[first_[piece]];
        const int from = node.spots[piece];
        const SmallFloor<Print> floor{prints, node.occupied ^ prints[from].covered};
        forEachMove<Cost>(floor, from, open, [&](int to, Cells swept) {
          Node& child = emit(piece, to, (swept & wakers) != 0);
          fill(child, node, piece, prints, to);
          child.swept = swept;
          child.asleep = mover;
        });
      }
    }
  }

  int pieces_;
  std::array<int, Format::kPieces> first_{};
  std::vector<Print> prints_;
  // Only rails keep pieces apart often enough to pay for the look-ups.
  bool usesRanges_ = false;
  std::array<RangeIndex<Cells>, Format::kPushWords> ranges_;
  Node start_{};
};

}  // namespace heist
