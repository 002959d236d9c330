#include "shop/analysis/layout_sampler.hpp"

#include <algorithm>
#include <cstdlib>

namespace heist {
namespace {

// These were chosen on Rush Hour, Klotski and crowded 5x6 shops, where the results change little near them.
constexpr int kMostEmptyPercent = 35;
constexpr int kMostTaken = 3;
// Each piece that is removed after the first is the nearest of this many random ones, so the gaps tend to
// join.
constexpr int kNearestOf = 3;
// A change that covers fewer cells mostly gives an easier layout, which takes longer to solve. So only one in
// this many is tried. That reached a cost of 35 twice as fast, with 9 pieces and 4 doors on 6x6.
constexpr int kEmptierOneIn = 24;

constexpr int kMostTries = 1024;

}  // namespace

void LayoutSampler::toggle(PlacedPiece piece) {
  covered_.toggle(model_->shape(piece.sample), model_->place(piece.sample, piece.spot));
}

bool LayoutSampler::put(Layout& layout, PlacedPiece piece) {
  const Shape& shape = model_->shape(piece.sample);
  if (covered_.overlaps(shape, model_->place(piece.sample, piece.spot))) return false;
  // The pieces that are still to come need room too.
  const int later = catalog_->wantedPieces().value_or(0) - sizeOf(layout) - 1;
  const int cells = coveredCells_ + sizeOf(shape.cells);
  if (sizeOf(layout) == catalog_->mostPieces() ||
      cells + later * catalog_->leastCells() > catalog_->floorCells())
    return false;
  toggle(piece);
  coveredCells_ = cells;
  layout.insert(std::ranges::upper_bound(layout, piece.sample, {}, &PlacedPiece::sample), piece);
  return true;
}

bool LayoutSampler::putSomewhere(Layout& layout, PieceIndex sample, bool atGoal) {
  const Kind& kind = model_->kind(sample);
  const int first = random_->below(kind.floorSpots());
  for (int tried = 0; tried < kind.floorSpots(); ++tried) {
    const auto spot = static_cast<Spot>((first + tried) % kind.floorSpots());
    if ((!atGoal || kind.pushesToGoal[spot] == 0) && put(layout, {sample, spot})) return true;
  }
  return false;
}

// Adds the fixed pieces that are missing, and a piece for each set of doors that has none.
bool LayoutSampler::putNeeded(Layout& layout, bool atGoal) {
  for (const PieceCatalog::Fixed& fixed : catalog_->fixed()) {
    if (!catalog_->lacks(layout, fixed.sample) || (atGoal && putSomewhere(layout, fixed.sample, true)))
      continue;
    if (!putSomewhere(layout, fixed.sample, false)) return false;
  }
  while (const auto doorSet = catalog_->unusedDoorSet(layout)) {
    if (!putFurniture(layout, doorSet)) return false;
  }
  return true;
}

bool LayoutSampler::putFurniture(Layout& layout, std::optional<int> doorSet) {
  const std::vector<PlacedPiece>& furniture = catalog_->furniture();
  for (int tries = std::min(2 * sizeOf(furniture), kMostTries); tries > 0; --tries) {
    const PlacedPiece piece = furniture[random_->below(sizeOf(furniture))];
    if ((!doorSet || catalog_->doorSetOf(piece.sample) == doorSet) && put(layout, piece)) return true;
  }
  return false;
}

// Adds furniture up to `pieces`, as far as it fits. If the catalog wants an exact number, that number is used
// instead, and it fails if there are fewer.
bool LayoutSampler::fillUpTo(Layout& layout, int pieces) {
  const std::optional<int> wanted = catalog_->wantedPieces();
  while (sizeOf(layout) < wanted.value_or(pieces) && putFurniture(layout)) {
  }
  return !wanted || sizeOf(layout) == wanted;
}

void LayoutSampler::takeAway(Layout& layout, int piece) {
  toggle(layout[piece]);
  coveredCells_ -= sizeOf(model_->shape(layout[piece].sample).cells);
  layout.erase(layout.begin() + piece);
}

bool LayoutSampler::create(Layout& layout) {
  layout.clear();
  covered_ = {};
  coveredCells_ = 0;
  if (!putNeeded(layout, style_ == Style::forListing)) return false;
  if (style_ == Style::forSolving || catalog_->wantedPieces())
    return fillUpTo(layout, 1 + random_->below(2 * sizeOf(catalog_->given())));
  const int floor = catalog_->floorCells();
  // With doors, no piece starts on its goal and a crowded layout may be impossible, so some begin with few
  // pieces.
  const int mostEmpty = model_->shop().hasDoors() ? floor : floor * kMostEmptyPercent / 100;
  const int wantedCells = floor - 1 - random_->below(mostEmpty + 1);
  while (coveredCells_ < wantedCells && putFurniture(layout)) {
  }
  return true;
}

int LayoutSampler::pieceNear(const Layout& layout, Place centre) {
  const auto distanceOf = [&](int piece) {
    const Place place = model_->place(layout[piece].sample, layout[piece].spot);
    return std::abs(place.row - centre.row) + std::abs(place.column - centre.column);
  };
  int nearest = random_->below(sizeOf(layout));
  for (int drawn = 1; drawn < kNearestOf; ++drawn) {
    const int other = random_->below(sizeOf(layout));
    if (distanceOf(other) < distanceOf(nearest)) nearest = other;
  }
  return nearest;
}

bool LayoutSampler::change(Layout& layout) {
  covered_ = {};
  coveredCells_ = 0;
  for (const PlacedPiece piece : layout) {
    toggle(piece);
    coveredCells_ += sizeOf(model_->shape(piece.sample).cells);
  }

  const int cellsBefore = coveredCells_;
  const int toTake = style_ == Style::forListing ? random_->below(kMostTaken + 1) : 1 + random_->below(2);
  const int taken = std::min(toTake, sizeOf(layout));
  const int pieces = sizeOf(layout) + random_->below(3) - 1;
  Place centre;
  for (int count = 0; count < taken; ++count) {
    const int piece = count == 0 ? random_->below(sizeOf(layout)) : pieceNear(layout, centre);
    if (count == 0) centre = model_->place(layout[piece].sample, layout[piece].spot);
    takeAway(layout, piece);
  }
  if (!putNeeded(layout, false) || !fillUpTo(layout, pieces)) return false;
  return style_ == Style::forListing || coveredCells_ >= cellsBefore || random_->below(kEmptierOneIn) == 0;
}

}  // namespace heist
