#pragma once

#include <array>
#include <cstdint>
#include <memory>
#include <span>
#include <vector>

#include "shop/rules/shop.hpp"

namespace heist {

// An index into the places that a kind of piece can reach on an empty floor.
using Spot = std::uint16_t;
inline constexpr Spot kNoSpot = 0xFFFF;
// The spot as an index, with -1 for kNoSpot. Some tables keep a missing piece's entry just before spot 0.
constexpr int indexOf(Spot spot) { return static_cast<std::int16_t>(spot); }
// This includes the spot outside.
inline constexpr int kMostSpots = kMostCells + 1;
inline constexpr int kNever = 1 << 20;

// A push that takes a piece through a door.
struct Exit {
  Spot from = 0;
  Direction direction = kUp;
  // The indexes of the cells that it passes over, which must be empty.
  std::vector<int> cells;
};

class Footprints;

// Pieces of one kind are interchangeable: neither the rules nor the goal can tell them apart.
struct Kind {
  Shape shape;
  // Offsets from the index of the piece's place: to the cells that it covers, and to those that each push
  // enters.
  std::vector<int> under;
  std::array<std::vector<int>, 4> ahead;
  // The place of each spot, in reading order. If the kind can get through a door, the last is kOutside.
  std::vector<Place> places;
  // The spot after each push, or kNoSpot. No push leads back from outside.
  std::vector<std::array<Spot, 4>> next;
  std::vector<Exit> exits;
  // The spot outside, or kNoSpot.
  Spot outside = kNoSpot;
  // Each of its pieces must end on one of its goal spots.
  bool hasGoal = false;
  // If its pieces belong to a group with more pieces than places, the shop's number for that group.
  int spareGroup = kNoGroup;
  // The distance from each spot to the nearest goal spot on an empty floor. It is 0 for a kind without a
  // goal, and kNever if there is no way. The piece may stop anywhere, since on ice another piece could stop
  // it.
  std::vector<int> pushesToGoal;
  std::vector<int> costToGoal;
  // Made on first use, by `Footprints::of`.
  mutable std::shared_ptr<const Footprints> footprints;

  [[nodiscard]] Spot spots() const { return static_cast<Spot>(places.size()); }
  [[nodiscard]] bool mayLeave() const { return outside != kNoSpot; }
  [[nodiscard]] bool isOnFloor(Spot spot) const { return spot != outside; }
  // The spot of a piece that a search has taken away. It is the spot outside if the kind can leave, since the
  // two cases are equivalent, and otherwise kNoSpot.
  [[nodiscard]] Spot absent() const { return outside; }
  // The number of spots on the floor. They come before the spot outside.
  [[nodiscard]] Spot floorSpots() const { return mayLeave() ? outside : spots(); }
  [[nodiscard]] bool servesGoal() const { return hasGoal || spareGroup != kNoGroup; }
  [[nodiscard]] Spot spotAt(Place place) const;
  // The cells that a push through a door passes over. That push must exist.
  [[nodiscard]] const std::vector<int>& wayOut(Spot from, Direction direction) const;
  // Visits the index of each cell that a push enters. That push must exist.
  template <class Visit>
  void forCellsEntered(Spot from, Direction direction, const Visit& visit) const {
    const bool leaves = next[from][direction] == outside;
    const int corner = leaves ? 0 : places[from].index();
    for (const int offset : leaves ? wayOut(from, direction) : ahead[direction]) visit(corner + offset);
  }
  // Calls `visit(from, direction)` for each push that leads to a spot. Pushes on the floor can be taken back.
  template <class Visit>
  void forPushesTo(Spot to, const Visit& visit) const {
    for (const Direction direction : kDirections) {
      const Spot from = next[to][direction];
      if (from != kNoSpot && isOnFloor(from)) visit(from, opposite(direction));
    }
    if (isOnFloor(to)) return;
    for (const Exit& exit : exits) visit(exit.from, exit.direction);
  }
  // The distance from each spot to the nearest of `goals`, on an empty floor.
  [[nodiscard]] std::vector<int> distancesTo(std::span<const Spot> goals, Count count) const;
  void setGoals(std::span<const Spot> goals, Count count);
  void dropGoal();
};

// The kind of each piece, with those of one kind next to each other.
using Kinds = std::span<const Kind* const>;

Kind makeKind(const Shop& shop, PieceId piece);
// Whether two pieces are interchangeable. They are of one kind if they can also reach each other's places.
bool areAlike(const Shop& shop, PieceId piece, PieceId other);

}  // namespace heist
