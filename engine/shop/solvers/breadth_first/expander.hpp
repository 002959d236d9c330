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

// Generates the children of a packed position, on floors of at most 64 cells.
//
// Most duplicates come from making the same moves in another order, and sleep sets avoid generating those. A
// move sleeps once an earlier sibling has made it, and it stays asleep in the descendants for as long as it
// commutes with the moves that lead to them. No position is lost. The search takes parents and moves in a
// fixed order, so it first meets each position by the lexicographically least of its shortest routes. That
// route has no sleeping move, since making such a move earlier would give a lesser route.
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
    // The key of no pieces is the one bit that keeps every key from being zero.
    start_.key = start_.mirrorKey = keys.of({});
    for (PieceIndex piece = 0; piece < pieces_; ++piece) {
      const bool known = model.firstOfKind(piece) < piece;
      first_[piece] = known ? first_[piece - 1] : sizeOf(footprints_);
      if (!known) addKind(model, piece, keys, mirror);
      start_.spots[piece] = static_cast<std::uint8_t>(model.start()[piece]);
      const KeyedFootprint& footprint = footprints_[first_[piece] + start_.spots[piece]];
      start_.key ^= footprint.key;
      start_.mirrorKey ^= footprint.mirrorKey;
      start_.occupied |= footprint.covered;
    }
    const auto isOnRail = [](const Piece& piece) { return piece.rail != Rail::none; };
    usesRanges_ = model.count() != Count::pushes && std::ranges::any_of(model.shop().pieces, isOnRail);
    for (PieceIndex piece = 0; usesRanges_ && piece < pieces_; ++piece)
      noteRange(piece, model.kind(piece).spots());
  }

  [[nodiscard]] const Node& start() const { return start_; }
  // The legal pushes, with one bit for each direction.
  [[nodiscard]] unsigned openPushes(const Node& node, PieceIndex piece) const {
    return disjointLanes(footprints_[first_[piece] + node.spots[piece]].entered, node.occupied);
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
  struct KeyedFootprint : Footprint<Cells, std::uint8_t> {
    Key key;
    Key mirrorKey;
  };

  [[gnu::cold]] void addKind(const Model& model, PieceIndex piece, const PositionKeys<Key>& keys,
                             const std::optional<Mirror>& mirror) {
    const Footprints::Word* words = Footprints::of(model.shop(), model.kind(piece)).words();
    footprints_.resize(footprints_.size() + model.kind(piece).spots());
    for (Spot spot = 0; spot < model.kind(piece).spots(); ++spot) {
      const Move image = mirror ? (*mirror)[piece][spot] : Move{piece, spot};
      footprints_[first_[piece] + spot] = {words[spot].narrowed<Cells, std::uint8_t>(),
                                           keys.codeOf(piece, spot), keys.codeOf(image.piece, image.to)};
    }
  }

  [[gnu::cold]] void noteRange(PieceIndex piece, int spots) {
    Cells range = 0;
    for (const KeyedFootprint& footprint : std::span(footprints_).subspan(first_[piece], spots)) {
      range |= footprint.covered;
      for (unsigned pushes = footprint.pushable; pushes != 0;) range |= footprint.entered[takeLowest(pushes)];
    }
    ranges_[piece / 16].add(std::uint64_t{0xF} << 4 * (piece % 16), range);
  }

  // A mask of the pushes worth trying. It omits each piece that comes before the last mover in order and can
  // never pass over the last move's cells, since all the moves of such a piece are asleep.
  [[nodiscard]] std::uint64_t worthRunning(const Node& node, int word) const {
    const std::uint64_t lastMover = node.asleep[word];
    if (!usesRanges_ || lastMover == 0) return ~std::uint64_t{0};
    const std::uint64_t laterMovers = ~(lastMover | (lastMover - 1));
    return laterMovers | ranges_[word].crossing(node.swept);
  }

  [[nodiscard]] Pushes legalPushes(const Node& node) const {
    Pushes legal{};
    const KeyedFootprint* footprints = footprints_.data();
    for (int word = 0; word < Format::kPushWords; ++word) {
      for (PieceIndex piece = std::min(pieces_, 16 * word + 16) - 1; piece >= 16 * word; --piece) {
        legal[word] = legal[word] << 4 |
                      disjointLanes(footprints[first_[piece] + node.spots[piece]].entered, node.occupied);
      }
    }
    return legal;
  }

  static void fill(Node& child, const Node& node, PieceIndex piece, const KeyedFootprint* footprints,
                   int to) {
    const KeyedFootprint& left = footprints[node.spots[piece]];
    child.spots = node.spots;
    child.spots[piece] = static_cast<std::uint8_t>(to);
    child.key = node.key ^ left.key ^ footprints[to].key;
    child.mirrorKey = node.mirrorKey ^ left.mirrorKey ^ footprints[to].mirrorKey;
    child.occupied = node.occupied ^ left.covered ^ footprints[to].covered;
  }

  // Where the footprints' `commutes` is set, a push that is legal both before and after another commutes with
  // it. So a push stays asleep for as long as it stays legal.
  template <class Emit>
  void expandPushes(const Node& node, const Pushes& legal, const Emit& emit) const {
    Pushes asleep;
    for (int word = 0; word < Format::kPushWords; ++word) asleep[word] = node.asleep[word] & legal[word];
    for (int word = 0; word < Format::kPushWords; ++word) {
      for (std::uint64_t awake = legal[word] & ~asleep[word]; awake != 0;) {
        const int push = takeLowest(awake);
        const PieceIndex piece = 16 * word + push / 4;
        const KeyedFootprint* footprints = &footprints_[first_[piece]];
        const int to = footprints[node.spots[piece]].next[push % 4];
        Node& child = emit(piece, to, true);
        fill(child, node, piece, footprints, to);
        child.asleep =
            (footprints[node.spots[piece]].commutes & footprints[to].commutes) != 0 ? asleep : Pushes{};
        child.asleep[word] |= bitAt<std::uint64_t>(push ^ 1);
        asleep[word] |= bitAt<std::uint64_t>(push);
      }
    }
  }

  // A mover is a piece on one axis when slides are counted, and a whole piece when moves are. The last mover
  // is skipped, since one step could have taken it anywhere that two can. For a mover that comes before it in
  // order, each step that avoids the cells of the last move is asleep, since that step could have come first.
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
        const KeyedFootprint* footprints = &footprints_[first_[piece]];
        const int from = node.spots[piece];
        const SmallFloor<KeyedFootprint> floor{footprints, node.occupied ^ footprints[from].covered};
        forEachMove<Cost>(floor, from, open, [&](int to, Cells swept) {
          Node& child = emit(piece, to, (swept & wakers) != 0);
          fill(child, node, piece, footprints, to);
          child.swept = swept;
          child.asleep = mover;
        });
      }
    }
  }

  int pieces_;
  std::array<int, Format::kPieces> first_{};
  std::vector<KeyedFootprint> footprints_;
  // Only rails keep pieces apart often enough to pay for the look-ups.
  bool usesRanges_ = false;
  std::array<RangeIndex<Cells>, Format::kPushWords> ranges_;
  Node start_{};
};

}  // namespace heist
