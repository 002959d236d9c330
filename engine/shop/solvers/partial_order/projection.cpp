#include "shop/solvers/partial_order/projection.hpp"

#include <algorithm>

namespace heist {
namespace {

using Places = Projection::Places;

constexpr int kSide = 8;
constexpr Places kUnknown = ~Places{0};

// The window is shifted so that none of it lies off the board.
Window windowAround(const Model& model, PieceIndex piece) {
  const Window whole = Window::of(model, piece);
  const Place start = model.place(piece, model.start()[piece]);
  const auto firstOf = [](int middle, int size) {
    return std::clamp(middle - 3, 0, std::max(0, size - kSide));
  };
  return {{firstOf(start.row, whole.rows), firstOf(start.column, whole.columns)},
          std::min(kSide, whole.rows),
          std::min(kSide, whole.columns)};
}

}  // namespace

int Projection::Reach::cost() const {
  int level = 0;
  while (level < escapeCost && within[level] == 0) ++level;
  return level;
}

Projection::Projection(const Model& model, PieceIndex piece)
    : model_(&model),
      flood_(model, piece, windowAround(model, piece)),
      escapes_(flood_.leavingAmong({}, flood_.spots(), model.count())) {
  untouched_.within[0] = flood_.only(model.start()[piece]);
  spread(untouched_);
}

std::vector<Projection> Projection::forEachPiece(const Model& model) {
  std::vector<Projection> projections;
  projections.reserve(model.pieces());
  for (PieceIndex piece = 0; piece < model.pieces(); ++piece) projections.emplace_back(model, piece);
  return projections;
}

Places Projection::blockedBy(Spot leadSpot) {
  if (blocked_.empty()) blocked_.assign(model_->kind(model_->lead()).spots(), kUnknown);
  Places& blocked = blocked_[leadSpot];
  if (blocked == kUnknown) blocked = flood_.blockedBy(model_->kind(model_->lead()), leadSpot);
  return blocked;
}

Places Projection::sweptBy(Run leadRun) {
  const Kind& lead = model_->kind(model_->lead());
  Places swept = blockedBy(leadRun.from);
  for (Spot spot = leadRun.from; spot != leadRun.to;) {
    spot = lead.next[spot][leadRun.direction];
    swept |= blockedBy(spot);
  }
  return swept;
}

void Projection::spread(Reach& reach) const {
  for (int level = 1; level < reach.escapeCost; ++level) {
    if ((reach.within[level - 1] & escapes_) != 0) reach.escapeCost = level;
    reach.within[level] |= spread(reach.within[level - 1]);
  }
}

Projection::Reach Projection::after(Reach reach, Run leadRun) {
  const Places swept = sweptBy(leadRun);
  if (swept == 0) return reach;
  spread(reach);
  for (Places& spots : reach.within) spots &= ~swept;
  return reach;
}

int Projection::costToClear(Spot leadSpot) {
  Reach reach = untouched_;
  for (Places& spots : reach.within) spots &= ~blockedBy(leadSpot);
  return reach.cost();
}

void Projection::foresee(std::span<const Run> leadPath) {
  safe_.resize(leadPath.size() + 1);
  safe_.back().fill(flood_.spots());
  for (int time = sizeOf(leadPath) - 1; time >= 0; --time) {
    const Places clear = ~sweptBy(leadPath[time]);
    Levels& safe = safe_[time];
    safe[0] = safe_[time + 1][0] & clear;
    for (int level = 1; level < kLevels; ++level) {
      const Places below = safe[level - 1];
      safe[level] =
          below == flood_.spots() ? below : (safe_[time + 1][level] & clear) | escapes_ | spread(below);
    }
  }
}

}  // namespace heist
