#include "shop/model/kind.hpp"

#include <algorithm>
#include <cassert>
#include <utility>

namespace heist {
namespace {

bool isOpenTo(const Shop& shop, PieceId piece, Place cell) {
  return !shop.walls.has(cell) && (piece == shop.sofa || !shop.gates.has(cell));
}

bool standsClear(const Shop& shop, PieceId piece, Place place) {
  const Shape& shape = shop[piece].shape;
  return place.row >= 0 && place.column >= 0 && place.row + shape.height() <= shop.rows &&
         place.column + shape.width <= shop.columns && !shop.walls.overlaps(shape, place) &&
         (piece == shop.sofa || !shop.gates.overlaps(shape, place));
}

bool mayPush(const Shop& shop, PieceId piece, Place from, Direction direction) {
  return shop[piece].mayGo(direction) && !shop.partitions.stopsPush(shop[piece].shape, from, direction);
}

std::vector<Place> placesWithinReach(const Shop& shop, PieceId piece) {
  std::vector<Place> places{shop[piece].start};
  CellSet seen;
  seen.add(places[0]);
  for (int index = 0; index < sizeOf(places); ++index) {
    for (const Direction direction : kDirections) {
      const Place next = places[index].moved(direction);
      if (!mayPush(shop, piece, places[index], direction) || !standsClear(shop, piece, next) ||
          seen.has(next))
        continue;
      seen.add(next);
      places.push_back(next);
    }
  }
  places.clear();
  for (int row = 0; row < shop.rows; ++row) {
    while (seen.rows[row] != 0) places.push_back({row, takeLowest(seen.rows[row])});
  }
  return places;
}

void addOutline(Kind& kind) {
  const Shape& shape = kind.shape;
  for (const Place cell : shape.cells) {
    kind.under.push_back(cell.index());
    for (const Direction direction : kDirections) {
      const Place next = cell.moved(direction);
      if (!shape.has(next)) kind.ahead[direction].push_back(next.index());
    }
  }
}

void addExits(const Shop& shop, PieceId piece, Kind& kind) {
  const auto isOpen = [&](Place cell) { return isOpenTo(shop, piece, cell); };
  const Spot outside = kind.spots();
  for (Spot spot = 0; spot < outside; ++spot) {
    for (const Direction direction : kDirections) {
      if (kind.next[spot][direction] != kNoSpot || !shop[piece].mayGo(direction)) continue;
      const auto way = shop.wayOut(piece, kind.places[spot], direction);
      if (!way || !std::ranges::all_of(*way, isOpen)) continue;
      if (shop.partitions.stopsExit(kind.shape, kind.places[spot], direction)) continue;
      kind.exits.push_back({spot, direction, {}});
      for (const Place cell : *way) kind.exits.back().cells.push_back(cell.index());
      kind.next[spot][direction] = outside;
    }
  }
  if (kind.exits.empty()) return;
  kind.outside = outside;
  kind.places.push_back(kOutside);
  kind.next.push_back({kNoSpot, kNoSpot, kNoSpot, kNoSpot});
}

void addGoal(const Shop& shop, PieceId piece, Kind& kind) {
  std::vector<Spot> goals;
  if (!shop[piece].doors.empty()) {
    kind.hasGoal = true;
    goals.push_back(kind.outside);
  } else if (shop.exit) {
    kind.hasGoal = piece == shop.sofa;
    for (Spot spot = 0; kind.hasGoal && spot < kind.spots(); ++spot) {
      if (shop.touchesExit(kind.places[spot])) goals.push_back(spot);
    }
  } else {
    const std::vector<PieceId> members = shop.groupOf(piece);
    for (const PieceId member : members) {
      if (shop[member].goal) goals.push_back(kind.spotAt(*shop[member].goal));
    }
    kind.hasGoal = goals.size() == members.size();
    if (!kind.hasGoal && !goals.empty()) kind.spareGroup = shop[piece].group;
  }
  std::erase(goals, kNoSpot);
  kind.servesGoal() ? kind.setGoals(goals, shop.count) : kind.dropGoal();
}

bool isNamedByGoal(const Shop& shop, PieceId piece) {
  return std::ranges::any_of(shop.groupOf(piece),
                             [&](PieceId member) { return shop[member].goal.has_value(); });
}

}  // namespace

Spot Kind::spotAt(Place place) const {
  const auto found = std::ranges::lower_bound(places, place.index(), {}, &Place::index);
  return found != places.end() && *found == place ? static_cast<Spot>(found - places.begin()) : kNoSpot;
}

const std::vector<int>& Kind::wayOut(Spot from, Direction direction) const {
  const auto found = std::ranges::find_if(
      exits, [&](const Exit& exit) { return exit.from == from && exit.direction == direction; });
  assert(found != exits.end());
  return found->cells;
}

// A breadth-first search backwards from the goals.
std::vector<int> Kind::distancesTo(std::span<const Spot> goals, Count count) const {
  std::vector<int> distances(spots(), kNever);
  std::vector<Spot> queue(goals.begin(), goals.end());
  for (const Spot spot : queue) distances[spot] = 0;
  for (int index = 0; index < sizeOf(queue); ++index) {
    const int distance = count == Count::moves ? 1 : distances[queue[index]] + 1;
    forPushesTo(queue[index], [&](Spot from, Direction direction) {
      for (; from != kNoSpot && isOnFloor(from); from = next[from][opposite(direction)]) {
        if (distances[from] == kNever) {
          distances[from] = distance;
          queue.push_back(from);
        }
        if (count != Count::slides) break;
      }
    });
  }
  return distances;
}

void Kind::setGoals(std::span<const Spot> goals, Count count) {
  pushesToGoal = distancesTo(goals, Count::pushes);
  costToGoal = count == Count::pushes ? pushesToGoal : distancesTo(goals, count);
}

void Kind::dropGoal() {
  pushesToGoal.assign(places.size(), 0);
  costToGoal = pushesToGoal;
}

Kind makeKind(const Shop& shop, PieceId piece) {
  Kind kind;
  kind.shape = shop[piece].shape;
  addOutline(kind);
  kind.places = placesWithinReach(shop, piece);
  kind.next.resize(kind.places.size());
  for (int spot = 0; spot < kind.spots(); ++spot) {
    for (const Direction direction : kDirections) {
      const Place place = kind.places[spot];
      kind.next[spot][direction] =
          mayPush(shop, piece, place, direction) ? kind.spotAt(place.moved(direction)) : kNoSpot;
    }
  }
  if (!shop[piece].doors.empty()) addExits(shop, piece, kind);
  addGoal(shop, piece, kind);
  return kind;
}

bool areAlike(const Shop& shop, PieceId piece, PieceId other) {
  if (shop[piece].shape != shop[other].shape || shop[piece].rail != shop[other].rail ||
      shop[piece].doors != shop[other].doors) {
    return false;
  }
  const bool hasSofa = piece == shop.sofa || other == shop.sofa;
  if (hasSofa && (shop.exit || !shop.gates.empty())) return false;
  if (isNamedByGoal(shop, piece) || isNamedByGoal(shop, other))
    return shop[piece].group != kNoGroup && shop[piece].group == shop[other].group;
  // With a drawn goal, the sofa is a kind of its own even if no rule sets it apart.
  return !hasSofa || shop.hasDoors();
}

}  // namespace heist
