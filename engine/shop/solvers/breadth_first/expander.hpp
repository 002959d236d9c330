#pragma once

#include <algorithm>
#include <array>
#include <cstdint>
#include <optional>
#include <utility>
#include <vector>

#include "shop/model/key_code.hpp"
#include "shop/model/mirror.hpp"
#include "shop/solvers/breadth_first/range_index.hpp"
#include "support/simd.hpp"

namespace heist {

// The word sizes for a class of boards: a bit for each floor cell, a key, and four bits for each piece.
template <class CellsWord, class KeyWord, int Pieces>
struct Format {
  using Cells = CellsWord;
  using Key = KeyWord;
  static constexpr int kPieces = Pieces;
  static constexpr int kCells = 8 * sizeof(Cells);
  static constexpr int kKeyBits = 8 * sizeof(Key) - 1;
  static constexpr int kPushWords = Pieces / 16;
};

// Generates the positions after one, on floors of at most 64 cells.
//
// Most duplicates come from making the same moves in another order, and those are never generated. A move
// sleeps once an earlier sibling has made it, and stays asleep down the line for as long as it commutes with
// the moves made. The search takes parents and moves in a fixed order, so it first meets each position by the
// least of its shortest routes in dictionary order. That route has no sleeping move, as moving one forward
// would give a lesser route.
//
// A push through a door needs cells that it does not keep, and one along the wall changes which of the
// piece's pushes leave. So any push at a door wakes every move.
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
    // The cells that the last move passed over. Pushes need none, so a beam keeps a rank here.
    Cells swept;
  };

  Expander(const Model& model, const KeyCode& code, const std::optional<Mirror>& mirror)
      : pieces_(model.pieces()) {
    std::array<std::uint8_t, kMostCells> bitOf{};
    const auto floor = model.floor();
    for (int cell = 0; cell < sizeOf(floor); ++cell)
      bitOf[floor[cell].index()] = static_cast<std::uint8_t>(cell);
    // The top bit keeps every key from being zero, which marks an empty slot.
    start_.key = start_.mirrorKey = bitAt<Key>(Format::kKeyBits);
    for (PieceIndex piece = 0; piece < pieces_; ++piece) {
      const bool known = piece > 0 && model.sameKind(piece, piece - 1);
      first_[piece] = known ? first_[piece - 1] : sizeOf(stands_);
      if (!known) addKind(model.kind(piece), piece, bitOf, code, mirror);
      start_.spots[piece] = static_cast<std::uint8_t>(model.start()[piece]);
      const Stand& stand = stands_[first_[piece] + start_.spots[piece]];
      start_.key ^= stand.key;
      start_.mirrorKey ^= stand.mirrorKey;
      start_.occupied |= stand.cells;
    }
    const auto isOnRail = [](const Piece& piece) { return piece.rail != Rail::none; };
    usesRanges_ = model.count() != Count::pushes && std::ranges::any_of(model.shop().pieces, isOnRail);
    for (PieceIndex piece = 0; usesRanges_ && piece < pieces_; ++piece) noteRange(piece, model.kind(piece));
  }

  [[nodiscard]] const Node& start() const { return start_; }
  // One bit for each direction.
  [[nodiscard]] unsigned openPushes(const Node& node, PieceIndex piece) const {
    return disjointLanes(stands_[first_[piece] + node.spots[piece]].needs, node.occupied);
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
  // A kind of piece on one spot.
  struct Stand {
    // The cells that must be empty for each push. Where there is no such push, all cells, which never are.
    std::array<Cells, 4> needs;
    Key key;
    Key mirrorKey;
    Cells cells;
    std::array<std::uint8_t, 4> next;
    std::uint8_t atDoor;
  };

  void addKind(const Kind& kind, PieceIndex piece, const std::array<std::uint8_t, kMostCells>& bitOf,
               const KeyCode& code, const std::optional<Mirror>& mirror) {
    stands_.resize(stands_.size() + kind.spots());
    Stand* stands = &stands_[first_[piece]];
    for (int spot = 0; spot < kind.spots(); ++spot) {
      const Move image = mirror ? (*mirror)[piece][spot] : Move{piece, static_cast<Spot>(spot)};
      stands[spot].key = static_cast<Key>(code.codes[piece][spot]);
      stands[spot].mirrorKey = static_cast<Key>(code.codes[image.piece][image.to]);
      if (spot == kind.gone) continue;
      for (const int offset : kind.under)
        stands[spot].cells |= bitAt<Cells>(bitOf[kind.places[spot].index() + offset]);
    }
    for (int spot = 0; spot < kind.spots(); ++spot) {
      for (const Direction direction : kDirections) {
        const Spot to = kind.next[spot][direction];
        stands[spot].next[direction] = static_cast<std::uint8_t>(to == kNoSpot ? spot : to);
        stands[spot].atDoor |= to != kNoSpot && to == kind.gone;
        Cells& needs = stands[spot].needs[direction];
        if (to == kNoSpot) {
          needs = ~Cells{0};
        } else {
          kind.forCellsEntered(static_cast<Spot>(spot), direction,
                               [&](int cell) { needs |= bitAt<Cells>(bitOf[cell]); });
        }
      }
    }
  }

  void noteRange(PieceIndex piece, const Kind& kind) {
    // On its way through a door, a piece passes over cells where it cannot stand.
    Cells range = kind.gone == kNoSpot ? 0 : ~Cells{0};
    for (int spot = 0; spot < kind.spots(); ++spot) range |= stands_[first_[piece] + spot].cells;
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
    const Stand* stands = stands_.data();
    for (int word = 0; word < Format::kPushWords; ++word) {
      for (PieceIndex piece = std::min(pieces_, 16 * word + 16) - 1; piece >= 16 * word; --piece) {
        legal[word] =
            legal[word] << 4 | disjointLanes(stands[first_[piece] + node.spots[piece]].needs, node.occupied);
      }
    }
    return legal;
  }

  static void fill(Node& child, const Node& node, PieceIndex piece, const Stand* stands, int to) {
    const Stand& left = stands[node.spots[piece]];
    child.spots = node.spots;
    child.spots[piece] = static_cast<std::uint8_t>(to);
    child.key = node.key ^ left.key ^ stands[to].key;
    child.mirrorKey = node.mirrorKey ^ left.mirrorKey ^ stands[to].mirrorKey;
    child.occupied = node.occupied ^ left.cells ^ stands[to].cells;
  }

  // A push that is legal both before and after another commutes with it, so legality alone keeps it asleep.
  template <class Emit>
  void expandPushes(const Node& node, const Pushes& legal, const Emit& emit) const {
    Pushes asleep;
    for (int word = 0; word < Format::kPushWords; ++word) asleep[word] = node.asleep[word] & legal[word];
    for (int word = 0; word < Format::kPushWords; ++word) {
      for (std::uint64_t awake = legal[word] & ~asleep[word]; awake != 0;) {
        const int push = takeLowest(awake);
        const PieceIndex piece = 16 * word + push / 4;
        const Stand* stands = &stands_[first_[piece]];
        const int to = stands[node.spots[piece]].next[push % 4];
        Node& child = emit(piece, to, true);
        fill(child, node, piece, stands, to);
        child.asleep = (stands[node.spots[piece]].atDoor | stands[to].atDoor) != 0 ? Pushes{} : asleep;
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
      Cells seen = 0;
      int seenFor = kNoPiece;
      for (std::uint64_t waiting = legal[word] & ~node.asleep[word] & worthRunning(node, word);
           waiting != 0;) {
        const int push = takeLowest(waiting);
        const PieceIndex piece = 16 * word + push / 4;
        const Stand* stands = &stands_[first_[piece]];
        const int from = node.spots[piece];
        Pushes mover{};
        mover[word] = (bitAt<std::uint64_t>(kMoverBits) - 1) << (push & -kMoverBits);
        const bool comesEarlier =
            mover[word] < node.asleep[word] || (word == 0 && node.asleep.back() > node.asleep[0]);
        const Cells wakers = comesEarlier ? node.swept : ~Cells{0};
        const auto visit = [&](int to, Cells swept) {
          Node& child = emit(piece, to, (swept & wakers) != 0);
          fill(child, node, piece, stands, to);
          child.swept = swept;
          child.asleep = mover;
        };
        const Cells others = node.occupied ^ stands[from].cells;
        if constexpr (Cost == Count::slides) {
          slide(stands, from, push % 4, others, visit);
        } else {
          seen = std::exchange(seenFor, piece) == piece ? seen : bitAt<Cells>(from);
          roam(stands, from, push % 4, others, seen, visit);
        }
      }
    }
  }

  // Never empty, even when the last piece has left.
  static Cells blocking(Cells others, const Stand& stand) {
    return stand.cells != 0 ? others | stand.cells : ~Cells{0};
  }

  template <class Visit>
  static void slide(const Stand* stands, int spot, int direction, Cells others, const Visit& visit) {
    Cells swept = stands[spot].cells;
    do {
      swept |= stands[spot].needs[direction];
      spot = stands[spot].next[direction];
      visit(spot, swept);
    } while ((stands[spot].needs[direction] & blocking(others, stands[spot])) == 0);
  }

  // Every spot not yet `seen` that lies beyond one push.
  template <class Visit>
  static void roam(const Stand* stands, int spot, int direction, Cells others, Cells& seen,
                   const Visit& visit) {
    struct Fork {
      int spot;
      unsigned directions;
      Cells swept;
    };
    std::array<Fork, Format::kCells> forks;
    Cells swept = stands[spot].cells;
    for (int depth = 0;;) {
      swept |= stands[spot].needs[direction];
      spot = stands[spot].next[direction];
      if ((seen & bitAt<Cells>(spot)) == 0) {
        seen |= bitAt<Cells>(spot);
        visit(spot, swept);
        const unsigned open = disjointLanes(stands[spot].needs, blocking(others, stands[spot]));
        forks[depth] = {spot, open & ~(1U << (direction ^ 1)), swept};
        depth += forks[depth].directions != 0 ? 1 : 0;
      }
      if (depth == 0) return;
      Fork& fork = forks[depth - 1];
      spot = fork.spot;
      swept = fork.swept;
      direction = takeLowest(fork.directions);
      depth -= fork.directions == 0 ? 1 : 0;
    }
  }

  int pieces_;
  std::array<int, Format::kPieces> first_{};
  std::vector<Stand> stands_;
  // Only rails keep pieces apart often enough to pay for the look-ups.
  bool usesRanges_ = false;
  std::array<RangeIndex<Cells>, Format::kPushWords> ranges_;
  Node start_{};
};

}  // namespace heist
