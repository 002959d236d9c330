#include "shop/model/model.hpp"

#include <algorithm>
#include <utility>

namespace heist {
namespace {

bool standsClear(const Shop& shop, PieceId piece, Place place) {
  const Shape& shape = shop[piece].shape;
  return place.row >= 0 && place.column >= 0 && place.row + shape.height() <= shop.rows &&
         place.column + shape.width <= shop.columns && !shop.walls.overlaps(shape, place) &&
         (piece == shop.sofa || !shop.gates.overlaps(shape, place));
}

std::vector<Place> placesWithinReach(const Shop& shop, PieceId piece) {
  std::vector<Place> places{shop[piece].start};
  CellSet seen;
  seen.add(places[0]);
  for (int index = 0; index < sizeOf(places); ++index) {
    for (const Direction direction : kDirections) {
      const Place next = places[index].moved(direction);
      if (!shop[piece].mayGo(direction) || !standsClear(shop, piece, next) || seen.has(next)) continue;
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

std::vector<int> distancesFrom(const Kind& kind, std::vector<Spot> queue, Count count) {
  std::vector<int> distances(kind.spots(), kNever);
  for (const Spot spot : queue) distances[spot] = 0;
  for (int index = 0; index < sizeOf(queue); ++index) {
    const Spot from = queue[index];
    for (const Direction direction : kDirections) {
      for (Spot to = kind.next[from][direction]; to != kNoSpot; to = kind.next[to][direction]) {
        if (distances[to] == kNever) {
          distances[to] = count == Count::moves ? 1 : distances[from] + 1;
          queue.push_back(to);
        }
        if (count != Count::slides) break;
      }
    }
  }
  return distances;
}

std::shared_ptr<const Kind> makeKind(const Shop& shop, PieceId piece) {
  auto kind = std::make_shared<Kind>();
  kind->shape = shop[piece].shape;
  kind->places = placesWithinReach(shop, piece);
  kind->hasGoal = shop.hasGoal(piece);
  kind->next.resize(kind->places.size());
  std::vector<Spot> goals;
  for (int spot = 0; spot < kind->spots(); ++spot) {
    for (const Direction direction : kDirections) {
      kind->next[spot][direction] =
          shop[piece].mayGo(direction) ? kind->spotAt(kind->places[spot].moved(direction)) : kNoSpot;
    }
    if (shop.meetsGoal(piece, kind->places[spot])) goals.push_back(static_cast<Spot>(spot));
  }
  kind->pushesToGoal =
      kind->hasGoal ? distancesFrom(*kind, goals, Count::pushes) : std::vector<int>(goals.size());
  kind->costToGoal = kind->hasGoal ? distancesFrom(*kind, goals, shop.count) : kind->pushesToGoal;
  return kind;
}

bool alike(const Shop& shop, PieceId piece, PieceId other) {
  const auto plain = [&](PieceId id) { return id != shop.sofa && !shop.hasGoal(id); };
  return plain(piece) && plain(other) && shop[piece].shape == shop[other].shape &&
         shop[piece].rail == shop[other].rail;
}

}  // namespace

Spot Kind::spotAt(Place place) const {
  const auto found = std::ranges::lower_bound(places, place.index(), {}, &Place::index);
  return found != places.end() && *found == place ? static_cast<Spot>(found - places.begin()) : kNoSpot;
}

Model::Model(const Shop& shop) : Model(&shop) {
  std::vector<bool> added(shop.pieces.size());
  for (const PieceId first : shop.ids()) {
    if (added[numberOf(first)]) continue;
    const auto kind = makeKind(shop, first);
    // Members go in reading order, so that the start is already sorted.
    std::vector<PieceId> memberAt(kind->spots(), PieceId::none);
    for (const PieceId piece : shop.ids()) {
      if (piece != first && !alike(shop, first, piece)) continue;
      const Spot spot = kind->spotAt(shop[piece].start);
      if (spot != kNoSpot) memberAt[spot] = piece;
    }
    for (int spot = 0; spot < kind->spots(); ++spot) {
      if (memberAt[spot] == PieceId::none) continue;
      added[numberOf(memberAt[spot])] = true;
      add(kind, static_cast<Spot>(spot), memberAt[spot]);
    }
  }
}

void Model::add(std::shared_ptr<const Kind> kind, Spot start, PieceId id) {
  if (kind->hasGoal) {
    const auto smaller = [&](PieceIndex piece) {
      return shape(piece).cells.size() < kind->shape.cells.size();
    };
    goalPieces_.insert(std::ranges::find_if(goalPieces_, smaller), pieces());
  }
  kinds_.push_back(std::move(kind));
  start_.push_back(start);
  ids_.push_back(id);
}

Model Model::keeping(const std::vector<int>& pieces) const {
  Model part(shop_);
  for (const PieceIndex piece : pieces) part.add(kinds_[piece], start_[piece], ids_[piece]);
  return part;
}

std::vector<Place> Model::floor() const {
  std::vector<Place> cells;
  for (int row = 0; row < shop_->rows; ++row) {
    for (int column = 0; column < shop_->columns; ++column) {
      if (!shop_->walls.has({row, column})) cells.push_back({row, column});
    }
  }
  return cells;
}

bool Model::solved(PositionView position) const {
  return std::ranges::all_of(
      goalPieces_, [&](PieceIndex piece) { return kind(piece).pushesToGoal[position[piece]] == 0; });
}

int Model::travel(PositionView position) const {
  int cost = 0;
  for (const PieceIndex piece : goalPieces_) cost += kind(piece).costToGoal[position[piece]];
  return std::min(cost, kNever);
}

CellSet Model::occupied(PositionView position) const {
  CellSet cells;
  for (PieceIndex piece = 0; piece < pieces(); ++piece)
    cells.add(shape(piece), place(piece, position[piece]));
  return cells;
}

std::vector<Place> Model::shopPlaces(PositionView position) const {
  std::vector<Place> places(position.size());
  for (PieceIndex piece = 0; piece < pieces(); ++piece)
    places[numberOf(ids_[piece])] = place(piece, position[piece]);
  return places;
}

std::optional<std::vector<Step>> Model::replay(const Route& route) const {
  std::vector<Arrival> arrivals;
  arrivals.reserve(route.size());
  for (const Move move : route) arrivals.push_back({idOf(move.piece), place(move.piece, move.to)});
  return heist::replay(*shop_, arrivals);
}

std::optional<Position> Model::startOf(const Shop& other) const {
  if (sizeOf(other.pieces) != pieces()) return std::nullopt;
  Position position;
  for (PieceIndex piece = 0; piece < pieces(); ++piece) {
    const Piece& there = other[ids_[piece]];
    position.push_back(kind(piece).spotAt(there.start));
    if (position.back() == kNoSpot || there.shape != shape(piece)) return std::nullopt;
  }
  return position;
}

}  // namespace heist
