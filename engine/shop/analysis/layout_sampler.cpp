#include "shop/analysis/layout_sampler.hpp"

#include <algorithm>
#include <cstdlib>

namespace heist {
namespace {

// These were chosen on Rush Hour, Klotski and crowded 5x6 shops, where the results change little near them.
constexpr int kMostEmptyPercent = 35;
constexpr int kMostTaken = 3;
// Each piece taken after the first is the nearest to it of this many, so that the gaps tend to join.
constexpr int kNearestOf = 3;

constexpr int kMostTries = 1024;

}  // namespace

bool LayoutSampler::put(Layout& layout, Placement piece) {
  const Shape& shape = model_->shape(piece.sample);
  const Place place = model_->place(piece.sample, piece.spot);
  if (!model_->kind(piece.sample).isOnFloor(piece.spot) || sizeOf(layout) == catalog_->mostPieces() ||
      covered_.overlaps(shape, place))
    return false;
  covered_.add(shape, place);
  layout.insert(std::ranges::upper_bound(layout, piece.sample, {}, &Placement::sample), piece);
  return true;
}

bool LayoutSampler::putSomewhere(Layout& layout, PieceIndex sample, bool atGoal) {
  const Kind& kind = model_->kind(sample);
  const int first = random_->below(kind.spots());
  for (int tried = 0; tried < kind.spots(); ++tried) {
    const auto spot = static_cast<Spot>((first + tried) % kind.spots());
    if ((!atGoal || kind.pushesToGoal[spot] == 0) && put(layout, {sample, spot})) return true;
  }
  return false;
}

bool LayoutSampler::putKept(Layout& layout, bool atGoal) {
  for (const PieceCatalog::Kept& kept : catalog_->kept()) {
    if (!catalog_->lacks(layout, kept.sample) || (atGoal && putSomewhere(layout, kept.sample, true)))
      continue;
    if (!putSomewhere(layout, kept.sample, false)) return false;
  }
  return true;
}

bool LayoutSampler::putFurniture(Layout& layout) {
  const std::vector<Placement>& furniture = catalog_->furniture();
  for (int tries = std::min(2 * sizeOf(furniture), kMostTries); tries > 0; --tries) {
    if (put(layout, furniture[random_->below(sizeOf(furniture))])) return true;
  }
  return false;
}

void LayoutSampler::takeAway(Layout& layout, int piece) {
  covered_.toggle(model_->shape(layout[piece].sample),
                  model_->place(layout[piece].sample, layout[piece].spot));
  layout.erase(layout.begin() + piece);
}

int LayoutSampler::coveredCells(const Layout& layout) const {
  int cells = 0;
  for (const Placement piece : layout) cells += sizeOf(model_->shape(piece.sample).cells);
  return cells;
}

bool LayoutSampler::furnish(Layout& layout) {
  layout.clear();
  covered_ = {};
  if (!putKept(layout, true)) return false;
  const int floor = catalog_->floorCells();
  // With doors nothing makes a crowded layout solvable, so some climbs begin with few pieces.
  const int mostEmpty = model_->shop().hasDoors() ? floor : floor * kMostEmptyPercent / 100;
  const int wanted = floor - 1 - random_->below(mostEmpty + 1);
  while (coveredCells(layout) < wanted && putFurniture(layout)) {
  }
  return catalog_->suffices(layout);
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
  for (const Placement piece : layout)
    covered_.add(model_->shape(piece.sample), model_->place(piece.sample, piece.spot));

  const int taken = std::min(random_->below(kMostTaken + 1), sizeOf(layout));
  const int pieces = sizeOf(layout) + random_->below(3) - 1;
  Place centre;
  for (int count = 0; count < taken; ++count) {
    const int piece = count == 0 ? random_->below(sizeOf(layout)) : pieceNear(layout, centre);
    if (count == 0) centre = model_->place(layout[piece].sample, layout[piece].spot);
    takeAway(layout, piece);
  }
  if (!putKept(layout, false)) return false;
  while (sizeOf(layout) < pieces && putFurniture(layout)) {
  }
  return catalog_->suffices(layout);
}

}  // namespace heist
