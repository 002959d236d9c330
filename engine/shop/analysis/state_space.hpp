#pragma once

#include <optional>
#include <vector>

#include "shop/analysis/position_graph.hpp"

namespace heist {

// The position graph of a shop as it was given, and what can be read from it.
class StateSpace {
 public:
  // With a `depth`, it lists only that far from the start. It then measures distances only if edges are
  // needed.
  StateSpace(const Model& model, MemoryBudget& budget,
             PositionGraph::Edges edges = PositionGraph::Edges::optional,
             std::optional<int> depth = std::nullopt);

  Status step();

  [[nodiscard]] PositionGraph& graph() { return graph_; }
  [[nodiscard]] const PositionGraph& graph() const { return graph_; }

  // These two are empty until the whole graph is done.
  [[nodiscard]] std::optional<PositionId> hardest() const;
  [[nodiscard]] std::vector<PieceIndex> immovable() const;

 private:
  Status findImmovable();

  const Model* model_;
  PositionGraph::Edges edges_;
  std::optional<int> depth_;
  PositionGraph graph_;
  PositionId inspected_ = 0;
  // The pieces that are on their starting spots in every position inspected so far.
  std::vector<PieceIndex> unmoved_;
};

}  // namespace heist
