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
// With -1 for kNoSpot, for tables that have an entry for a missing piece before those of its spots.
constexpr int indexOf(Spot spot) { return static_cast<std::int16_t>(spot); }
// With the one outside.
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
  // To add to the index of its place: the cells that it covers, and those that each push enters.
  std::vector<int> under;
  std::array<std::vector<int>, 4> ahead;
  // In reading order. If it can get through a door, the last is kOutside.
  std::vector<Place> places;
  // The spot after each push, or kNoSpot. No push leads back from outside.
  std::vector<std::array<Spot, 4>> next;
  std::vector<Exit> exits;
  // The spot outside, or kNoSpot.
  Spot outside = kNoSpot;
  // Each of its pieces must end on one of its goal spots.
  bool hasGoal = false;
  // Or else the group, in the shop's numbers, of which only some pieces must.
  int spareGroup = kNoGroup;
  // From each spot to the nearest goal spot on an empty floor: 0 if it has none to go to, kNever without a
  // way. The piece may stop anywhere, as on ice it could with a brake in the right place.
  std::vector<int> pushesToGoal;
  std::vector<int> costToGoal;
  // Made when they are first needed.
  mutable std::shared_ptr<const Footprints> footprints;

  [[nodiscard]] Spot spots() const { return static_cast<Spot>(places.size()); }
  [[nodiscard]] bool mayLeave() const { return outside != kNoSpot; }
  [[nodiscard]] bool isOnFloor(Spot spot) const { return spot != outside; }
  // Where a piece is that has been taken away: outside if it can leave, which is all the same, or else
  // missing.
  [[nodiscard]] Spot absent() const { return outside; }
  // Those on the floor come first.
  [[nodiscard]] Spot floorSpots() const { return mayLeave() ? outside : spots(); }
  [[nodiscard]] bool servesGoal() const { return hasGoal || spareGroup != kNoGroup; }
  [[nodiscard]] Spot spotAt(Place place) const;
  // There must be such an exit.
  [[nodiscard]] const std::vector<int>& wayOut(Spot from, Direction direction) const;
  // There must be such a push.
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
  // From each spot to the nearest of these, on an empty floor.
  [[nodiscard]] std::vector<int> distancesTo(std::span<const Spot> goals, Count count) const;
  void aimAt(std::span<const Spot> goals, Count count);
  void dropGoal();
};

// The kind of each piece, with those of one kind next to each other.
using Kinds = std::span<const Kind* const>;

Kind makeKind(const Shop& shop, PieceId piece);
// Whether two pieces are of one kind wherever they can reach each other's places.
bool areAlike(const Shop& shop, PieceId piece, PieceId other);

}  // namespace heist
