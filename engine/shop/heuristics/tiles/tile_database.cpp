#include "shop/heuristics/tiles/tile_database.hpp"

#include <algorithm>

#include "support/simd.hpp"

namespace heist {
namespace {

constexpr int kPlacementsPerStep = 100'000;
// A placement that the search has not reached by this depth needs at least this many pushes.
constexpr int kMostPushes = 255;
constexpr int kVectorBytes = 16;
constexpr int kMostOrders = 720;

}  // namespace

bool TileDatabase::begin(MemoryBudget& budget) {
  remainders_ = {budget, bytes()};
  pushes_ = {budget, placements() + kVectorBytes};
  lastLayers_ = {budget, graph_->nodes()};
  if (!remainders_ || !pushes_ || !lastLayers_) return false;
  layer_ = 0;
  std::fill_n(pushes_.data(), pushes_.size(), kMostPushes);
  std::fill_n(lastLayers_.data(), lastLayers_.size(), kMostPushes);
  rowOf(goal_.node)[goal_.order] = 0;
  lastLayers_[goal_.node] = 0;
  return true;
}

// Each edge is followed for all of the node's orders in this layer at once, so the writes stay in one row.
int TileDatabase::expand(std::uint32_t node) {
  std::array<std::uint16_t, kMostOrders + kVectorBytes> orders;
  int count = 0;
  const std::uint8_t* row = rowOf(node);
  for (std::uint32_t first = 0; first < graph_->orders(); first += kVectorBytes) {
    for (unsigned lanes = equalBytes(row + first, layer_); lanes != 0;)
      orders[count++] = first + takeLowest(lanes);
  }
  while (count > 0 && orders[count - 1] >= graph_->orders()) --count;
  if (count == 0) return 0;

  const auto pushes = static_cast<std::uint8_t>(lastLayer_ = layer_ + 1);
  for (const PlacementGraph::Edge edge : graph_->edgesOf(node)) {
    if (edge.node == PlacementGraph::kNoNode) continue;
    lastLayers_[edge.node] = pushes;
    std::uint8_t* target = rowOf(edge.node);
    const std::uint16_t* after = graph_->ordersAfter(edge);
    for (const std::uint16_t order : std::span(orders).first(count))
      target[after[order]] = std::min(target[after[order]], pushes);
  }
  return count;
}

Status TileDatabase::build(MemoryBudget& budget) {
  if (layer_ < 0 && !begin(budget)) return Status::full;
  // A push moves one cell of the set to the other colour of a chessboard, so no node has orders in two
  // adjacent layers.
  for (int placements = 0; layer_ <= lastLayer_ && layer_ < kMostPushes; ++layer_, next_ = 0) {
    for (; next_ < graph_->nodes(); ++next_) {
      if (placements > kPlacementsPerStep) return Status::running;
      if (lastLayers_[next_] == layer_) placements += kVectorBytes + expand(next_);
    }
  }
  if (pushes_) pack();
  return Status::done;
}

void TileDatabase::pack() {
  std::uint8_t* remainders = remainders_.data();
  const std::uint8_t* four = pushes_.data();
  for (const std::uint8_t* end = remainders + bytes(); remainders < end; four += kPerByte)
    *remainders++ = (four[0] & 3) | (four[1] & 3) << 2 | (four[2] & 3) << 4 | (four[3] & 3) << 6;
  pushes_ = {};
  lastLayers_ = {};
}

// Counts the pushes along a descent to the goal. Only a placement that the search never reached has no
// descent.
int TileDatabase::pushes(Placement placement) const {
  int count = 0;
  for (; placement.node != goal_.node || placement.order != goal_.order; ++count) {
    const int here = pushes(placement, 0);
    const auto after = [&](PlacementGraph::Edge edge) {
      return Placement{edge.node, graph_->ordersAfter(edge)[placement.order]};
    };
    const auto edges = graph_->edgesOf(placement.node);
    const auto down = std::ranges::find_if(edges, [&](PlacementGraph::Edge edge) {
      return edge.node != PlacementGraph::kNoNode && pushes(after(edge), here) < here;
    });
    if (down == edges.end()) return kMostPushes;
    placement = after(*down);
  }
  return count;
}

}  // namespace heist
