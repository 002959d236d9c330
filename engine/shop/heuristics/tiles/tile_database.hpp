#pragma once

#include <cstdint>

#include "shop/heuristics/tiles/placement_graph.hpp"

namespace heist {

// A pattern database: for every placement of a group of tiles and the blank, how many pushes of those tiles
// bring them home, when the other tiles are all alike and move for free. Any route of the puzzle is such a
// way home, so it pushes the group's tiles at least that often.
//
// A push changes that number by at most 1, so only its remainder modulo 4 is stored. Look-ups are limited by
// memory latency, and a table of a quarter the size is far more often in the processor's cache.
class TileDatabase {
 public:
  using Placement = PlacementGraph::Placement;

  TileDatabase(const PlacementGraph& graph, Placement goal) : graph_(&graph), goal_(goal) {}

  [[nodiscard]] const PlacementGraph& graph() const { return *graph_; }
  [[nodiscard]] std::uint64_t bytes() const { return placements() / kPerByte + 1; }
  [[nodiscard]] std::uint64_t bytesWhileBuilding() const { return placements() + graph_->nodes(); }
  // A step of a breadth-first search from the goal. The graph must be built.
  Status build(MemoryBudget& budget);

  [[nodiscard]] int pushes(Placement placement) const;
  // The same in constant time, given the value `beside` of a placement that is one push away.
  [[nodiscard]] int pushes(Placement placement, int beside) const {
    const std::uint32_t index = placement.node * graph_->orders() + placement.order;
    const int remainder = remainders_[index / kPerByte] >> index % kPerByte * 2;
    return beside + ((remainder - beside + 1) & 3) - 1;
  }

 private:
  static constexpr std::uint32_t kPerByte = 4;

  [[nodiscard]] std::uint32_t placements() const { return graph_->nodes() * graph_->orders(); }
  [[nodiscard]] std::uint8_t* rowOf(std::uint32_t node) const { return &pushes_[node * graph_->orders()]; }
  bool begin(MemoryBudget& budget);
  int expand(std::uint32_t node);
  void pack();

  const PlacementGraph* graph_;
  Placement goal_;
  Buffer<std::uint8_t> remainders_;

  // The remaining members are used only while building.
  Buffer<std::uint8_t> pushes_;
  // For each node, the last layer that may have one of its orders.
  Buffer<std::uint8_t> lastLayers_;
  int layer_ = -1;
  int lastLayer_ = 0;
  std::uint32_t next_ = 0;
};

}  // namespace heist
