#include "shop/analysis/state_space.hpp"

#include <algorithm>
#include <numeric>

namespace heist {
namespace {

constexpr PositionId kInspectedPerStep = 1 << 14;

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

// If a piece can move at all, some position has none of its kind on its starting spot. So merging
// interchangeable pieces cannot make it look immovable.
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

}  // namespace heist
