#include "shop/model/mirror.hpp"

#include <algorithm>

namespace heist {
namespace {

struct Flip {
  bool vertical;
  const Shop* shop;

  [[nodiscard]] Direction of(Direction direction) const {
    return isVertical(direction) == vertical ? opposite(direction) : direction;
  }
  [[nodiscard]] Place of(Place place, const Shape& shape) const {
    if (vertical) return {shop->rows - shape.height() - place.row, place.column};
    return {place.row, shop->columns - shape.width - place.column};
  }
  [[nodiscard]] bool maps(const Shape& shape, const Shape& image) const {
    if (shape.width != image.width || shape.height() != image.height() ||
        shape.cells.size() != image.cells.size()) {
      return false;
    }
    return std::ranges::all_of(shape.cells, [&](Place cell) {
      const int row = vertical ? shape.height() - 1 - cell.row : cell.row;
      const int column = vertical ? cell.column : shape.width - 1 - cell.column;
      return (image.rows[row] >> column & 1U) != 0;
    });
  }
};

std::optional<std::vector<Move>> imageAs(const Model& model, const Flip& flip, PieceIndex piece,
                                         PieceIndex twin) {
  const Kind& kind = model.kind(piece);
  const Kind& image = model.kind(twin);
  if (kind.spots() != image.spots() || kind.spareGroup != image.spareGroup || kind.hasGoal != image.hasGoal ||
      !flip.maps(kind.shape, image.shape))
    return std::nullopt;
  std::vector<Move> spots;
  for (int spot = 0; spot < kind.spots(); ++spot) {
    const Spot flipped = image.spotAt(flip.of(kind.places[spot], kind.shape));
    if (flipped == kNoSpot || kind.pushesToGoal[spot] != image.pushesToGoal[flipped]) return std::nullopt;
    for (const Direction direction : kDirections) {
      if ((kind.next[spot][direction] == kNoSpot) != (image.next[flipped][flip.of(direction)] == kNoSpot)) {
        return std::nullopt;
      }
    }
    spots.push_back({twin, flipped});
  }
  return spots;
}

int membersOf(const Model& model, PieceIndex piece) {
  int members = 0;
  for (PieceIndex other = 0; other < model.pieces(); ++other) members += model.sameKind(piece, other) ? 1 : 0;
  return members;
}

// Kinds are paired off, so that flipping twice gives the position back.
std::optional<Mirror> mirrorBy(const Model& model, const Flip& flip) {
  Mirror mirror(model.pieces());
  for (PieceIndex piece = 0; piece < model.pieces(); ++piece) {
    if (!mirror[piece].empty()) continue;
    const int members = membersOf(model, piece);
    for (PieceIndex twin = piece; mirror[piece].empty(); twin += membersOf(model, twin)) {
      if (twin == model.pieces()) return std::nullopt;
      if (!mirror[twin].empty() || membersOf(model, twin) != members) continue;
      const auto there = imageAs(model, flip, piece, twin);
      const auto back = there ? imageAs(model, flip, twin, piece) : std::nullopt;
      if (!there || !back) continue;
      std::fill_n(mirror.begin() + piece, members, *there);
      std::fill_n(mirror.begin() + twin, members, *back);
    }
  }
  return mirror;
}

}  // namespace

std::optional<Mirror> findMirror(const Model& model) {
  // With doors, the cells on each way out would have to match too. Levels are hardly ever that symmetric.
  if (model.shop().hasDoors()) return std::nullopt;
  if (auto mirror = mirrorBy(model, {false, &model.shop()})) return mirror;
  return mirrorBy(model, {true, &model.shop()});
}

}  // namespace heist
