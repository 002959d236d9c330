#include "shop/solvers/partial_order/projection.hpp"

#include <algorithm>

namespace heist {
namespace {

using Window = Projection::Window;

constexpr int kSide = 8;
constexpr Window kUnknown = ~Window{0};

// Callers mask first, so nothing wraps around a row.
Window shifted(Window spots, Direction direction) {
  switch (direction) {
    case kUp:
      return spots >> kSide;
    case kDown:
      return spots << kSide;
    case kLeft:
      return spots >> 1;
    case kRight:
      break;
  }
  return spots << 1;
}

// The first row or column of a window around `start` that spends none of itself off the board.
int windowStart(int start, int last) { return std::clamp(start - 3, 0, std::max(0, last + 1 - kSide)); }

}  // namespace

int Projection::Reach::cost() const {
  int level = 0;
  while (level < escapeCost && within[level] == 0) ++level;
  return level;
}

Projection::Projection(const Model& model, PieceIndex piece) : model_(&model), piece_(piece) {
  const Kind& kind = model.kind(piece);
  const Place start = kind.places[model.start()[piece]];
  corner_ = {windowStart(start.row, model.shop().rows - kind.shape.height()),
             windowStart(start.column, model.shop().columns - kind.shape.width)};
  std::array<Window, 4> leaves{};
  for (int spot = 0; spot < kind.spots(); ++spot) {
    const Window bit = bitOf(kind.places[spot]);
    if (bit == 0) continue;
    spots_ |= bit;
    for (const Direction direction : kDirections) {
      const Spot next = kind.next[spot][direction];
      if (next != kNoSpot) (bitOf(kind.places[next]) != 0 ? stays_ : leaves)[direction] |= bit;
    }
  }
  for (const Direction direction : kDirections) {
    exits_ |= leaves[direction] |
              (model.count() == Count::slides ? line(leaves[direction], opposite(direction)) : 0);
  }
  untouched_.within[0] = bitOf(start);
  spread(untouched_);
}

std::vector<Projection> Projection::forEachPiece(const Model& model) {
  std::vector<Projection> projections;
  projections.reserve(model.pieces());
  for (PieceIndex piece = 0; piece < model.pieces(); ++piece) projections.emplace_back(model, piece);
  return projections;
}

Window Projection::bitOf(Place place) const {
  if (place == kOutside) return 0;
  const int row = place.row - corner_.row;
  const int column = place.column - corner_.column;
  return row >= 0 && row < kSide && column >= 0 && column < kSide ? bitAt<Window>(row * kSide + column) : 0;
}

Window Projection::blockedBy(Spot leadSpot) {
  const PieceIndex lead = model_->lead();
  if (blocked_.empty()) blocked_.assign(model_->kind(lead).spots(), kUnknown);
  Window& blocked = blocked_[leadSpot];
  if (blocked != kUnknown) return blocked;
  blocked = 0;
  const Place place = model_->place(lead, leadSpot);
  const bool above = place.row + model_->shape(lead).height() <= corner_.row;
  if (above || place == kOutside || place.row >= corner_.row + kSide + model_->shape(piece_).height())
    return blocked;
  CellSet cells;
  cells.add(model_->shape(lead), place);
  for (Window left = spots_; left != 0;) {
    const int bit = takeLowest(left);
    if (cells.overlaps(model_->shape(piece_), corner_ + Place{bit / kSide, bit % kSide}))
      blocked |= bitAt<Window>(bit);
  }
  return blocked;
}

Window Projection::sweptBy(Run leadRun) {
  const Kind& lead = model_->kind(model_->lead());
  Window swept = blockedBy(leadRun.from);
  for (Spot spot = leadRun.from; spot != leadRun.to;) {
    spot = lead.next[spot][leadRun.direction];
    swept |= blockedBy(spot);
  }
  return swept;
}

Window Projection::line(Window spots, Direction direction) const {
  Window reached = 0;
  while (spots != 0) reached |= spots = shifted(spots & stays_[direction], direction);
  return reached;
}

Window Projection::spread(Window spots) const {
  if (model_->count() == Count::slides) {
    return spots | line(spots, kUp) | line(spots, kDown) | line(spots, kLeft) | line(spots, kRight);
  }
  const auto pushed = [&](Direction direction) { return shifted(spots & stays_[direction], direction); };
  return spots | pushed(kUp) | pushed(kDown) | pushed(kLeft) | pushed(kRight);
}

void Projection::spread(Reach& reach) const {
  for (int level = 1; level < reach.escapeCost; ++level) {
    if ((reach.within[level - 1] & exits_) != 0) reach.escapeCost = level;
    reach.within[level] |= spread(reach.within[level - 1]);
  }
}

Projection::Reach Projection::after(Reach reach, Run leadRun) {
  const Window swept = sweptBy(leadRun);
  if (swept == 0) return reach;
  spread(reach);
  for (Window& spots : reach.within) spots &= ~swept;
  return reach;
}

int Projection::costToClear(Spot leadSpot) {
  Reach reach = untouched_;
  for (Window& spots : reach.within) spots &= ~blockedBy(leadSpot);
  return reach.cost();
}

void Projection::foresee(std::span<const Run> leadPath) {
  safe_.resize(leadPath.size() + 1);
  safe_.back().fill(spots_);
  for (int time = sizeOf(leadPath) - 1; time >= 0; --time) {
    const Window clear = ~sweptBy(leadPath[time]);
    Levels& safe = safe_[time];
    safe[0] = safe_[time + 1][0] & clear;
    for (int level = 1; level < kLevels; ++level) {
      const Window below = safe[level - 1];
      safe[level] = below == spots_ ? spots_ : (safe_[time + 1][level] & clear) | exits_ | spread(below);
    }
  }
}

int Projection::costFrom(Spot spot, int earliest, int latest) const {
  const Window bit = bitOf(model_->place(piece_, spot));
  if (bit == 0) return 0;
  int cost = kLevels;
  for (int time = latest; time >= earliest && cost > 0; --time) {
    while (cost > 0 && (safe_[time][cost - 1] & bit) != 0) --cost;
  }
  return cost;
}

}  // namespace heist
