#include "shop/analysis/state_space.hpp"

#include <algorithm>
#include <numeric>

namespace heist {
namespace {

constexpr PositionId kInspectedPerStep = 1 << 14;

// The corners of the places that the goal draws for a piece or its group.
CellSet placesFor(const Shop& shop, PieceId piece) {
  CellSet places;
  for (const PieceId member : shop.groupOf(piece)) {
    if (shop[member].goal) places.add(*shop[member].goal);
  }
  return places;
}

bool playSameRole(const Shop& shop, PieceId piece, const Shop& other, PieceId counterpart) {
  const bool sofaStandsOut =
      shop.exit || !shop.gates.empty() ||
      (!shop.hasDoors() && shop.sofa != PieceId::none && shop[shop.sofa].group == kNoGroup);
  return shop[piece].shape == other[counterpart].shape && shop[piece].rail == other[counterpart].rail &&
         shop[piece].doors == other[counterpart].doors &&
         (!sofaStandsOut || (piece == shop.sofa) == (counterpart == other.sofa)) &&
         placesFor(shop, piece) == placesFor(other, counterpart);
}

}  // namespace

StateSpace::StateSpace(const Model& model, MemoryBudget& budget, PositionGraph::Edges edges,
                       std::optional<int> depth)
    : model_(&model),
      edges_(edges),
      depth_(depth),
      graph_(model, budget, model.pieces(), edges),
      unmoved_(model.pieces()) {
  std::iota(unmoved_.begin(), unmoved_.end(), 0);
  graph_.restart(layoutOf(model, model.start()));
}

Status StateSpace::step() {
  if (graph_.done()) return findImmovable();
  if (depth_ && edges_ == PositionGraph::Edges::optional) {
    return sizeOf(graph_.fromStart()) > *depth_ ? Status::done : graph_.list();
  }
  if (depth_ && sizeOf(graph_.fromStart()) > *depth_) graph_.enclose();
  return graph_.step() == Status::full ? Status::full : Status::running;
}

// If a piece can move at all, some position has none of its kind on its starting spot.
Status StateSpace::findImmovable() {
  const PositionId end = std::min(graph_.positions(), inspected_ + kInspectedPerStep);
  for (; inspected_ < end && !unmoved_.empty(); ++inspected_) {
    std::erase_if(unmoved_,
                  [&](PieceIndex piece) { return graph_[inspected_][piece] != model_->start()[piece]; });
  }
  if (unmoved_.empty()) inspected_ = graph_.positions();
  return inspected_ == graph_.positions() ? Status::done : Status::running;
}

std::optional<PositionId> StateSpace::hardest() const {
  const auto& measured = graph_.byDistance();
  if (!graph_.done() || measured.empty()) return std::nullopt;
  return measured[measured.size() - 1];
}

std::vector<PieceIndex> StateSpace::immovable() const {
  return graph_.done() && inspected_ == graph_.positions() ? unmoved_ : std::vector<PieceIndex>{};
}

std::optional<Position> positionIn(const Model& model, const Shop& other) {
  const Shop& shop = model.shop();
  if (other.rows != shop.rows || other.columns != shop.columns || other.walls != shop.walls ||
      other.gates != shop.gates || other.exit != shop.exit) {
    return std::nullopt;
  }
  Position position(model.pieces(), kNoSpot);
  std::vector<PieceId> unmatched = other.ids();
  // Namesakes first, since the model may tell apart the sofa and a twin that nothing else does.
  for (const bool namesakesOnly : {true, false}) {
    std::erase_if(unmatched, [&](PieceId counterpart) {
      for (PieceIndex piece = 0; piece < model.pieces(); ++piece) {
        if (position[piece] != kNoSpot || (namesakesOnly && model.idOf(piece) != counterpart)) continue;
        if (!playSameRole(shop, model.idOf(piece), other, counterpart)) continue;
        position[piece] = model.kind(piece).spotAt(other[counterpart].start);
        if (position[piece] != kNoSpot) return true;
      }
      return false;
    });
  }
  if (!unmatched.empty()) return std::nullopt;
  for (PieceIndex piece = 0; piece < model.pieces(); ++piece) {
    if (position[piece] == kNoSpot) position[piece] = model.kind(piece).gone;
    if (position[piece] == kNoSpot) return std::nullopt;
  }
  return position;
}

}  // namespace heist
