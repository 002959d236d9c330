#pragma once

#include <cstdint>
#include <optional>
#include <vector>

#include "shop/analysis/layout.hpp"
#include "shop/model/move_generator.hpp"
#include "shop/model/position_store.hpp"
#include "support/random.hpp"
#include "support/status.hpp"

namespace heist {

// Every position that a layout can reach, going on past goals, and its distance from the goal. One
// breadth-first search lists them from the start, and a second, over the same edges, measures them from the
// goals.
class PositionGraph {
 public:
  // Stored edges make measuring quick. Unless they are `needed`, they are dropped when memory is short, and
  // generated again while measuring. One-way edges are always kept.
  enum class Edges : std::uint8_t { optional, needed };

  PositionGraph(const Model& model, MemoryBudget& budget, int mostPieces, Edges edges = Edges::optional);

  // The layout's own position is number 0.
  void restart(const Layout& layout);

  // Adds another position at distance 0 from the start. Call it before any listing.
  void alsoStartFrom(Position position) { moreStarts_.push_back(std::move(position)); }
  // From now on no position is added, so the graph ends with the last whole layer. Distances are within it.
  void enclose() { enclosed_ = true; }

  // Lists some positions, but never goes past the end of a layer.
  Status list();
  // Lists, and then measures.
  Status step();

  [[nodiscard]] PositionId positions() const { return store_.size(); }
  PositionView operator[](PositionId id) const { return store_[id]; }
  // Without the pieces that have left.
  void copyLayout(PositionId id, Layout& layout) const;
  // A hash of the position. Hashes from different layouts can be compared if their kinds are in the same
  // order.
  [[nodiscard]] std::uint64_t hashOf(PositionId id) const { return scramble(store_.key(id) + layoutHash_); }
  // Counts moves and positions, over all layouts so far.
  [[nodiscard]] std::uint64_t work() const { return work_; }

  // How many positions lie at each distance from the start. Whole layers only.
  [[nodiscard]] const std::vector<std::uint32_t>& fromStart() const { return fromStart_; }
  // The start's cost, as soon as a goal has been listed.
  [[nodiscard]] std::optional<int> cost() const { return cost_; }

  // The goals so far, in the order of their listing. Once it is done, they are followed by all other
  // positions that can reach one, the nearest first.
  [[nodiscard]] const BlockList<PositionId>& byDistance() const { return queue_; }

  // The methods below are valid once it is done.
  [[nodiscard]] bool done() const { return phase_ == Phase::done; }
  [[nodiscard]] const std::vector<std::uint32_t>& fromGoal() const { return fromGoal_; }
  // kNever where no goal can be reached.
  [[nodiscard]] int distance(PositionId id) const {
    return distances_[id] == kUnmeasured ? kNever : distances_[id];
  }

  // These need `Edges::needed`.
  [[nodiscard]] std::optional<PositionId> find(PositionView position) const { return store_.find(position); }
  // Two positions that a reversible move joins count as one edge, with the lesser id first. One-way edges
  // come last. On ice every edge is one-way.
  [[nodiscard]] std::uint64_t edges() const { return neighbours_.size() / 2 + oneWayEdges_.size(); }
  [[nodiscard]] std::uint64_t oneWayEdges() const { return oneWayEdges_.size(); }
  template <class Visit>
  void forEdges(const Visit& visit) const {
    for (PositionId id = 0; id < positions(); ++id) {
      for (std::uint32_t edge = firstEdge(id); edge < edgeEnds_[id]; ++edge) {
        if (id < neighbours_[edge]) visit(id, neighbours_[edge]);
      }
    }
    for (PositionId id = 0; id < positions(); ++id)
      forOneWayEdgesTo(id, [&](PositionId from) { visit(from, id); });
  }

 private:
  using Child = PositionStore::Child;
  enum class Phase : std::uint8_t { listing, seeding, measuring, done };
  static constexpr int kUnmeasured = -1;
  static constexpr std::uint32_t kNoEdge = 0xFFFFFFFF;

  // A move that may have no way back. `next` links the edges that end in the same position.
  struct OneWayEdge {
    PositionId from;
    std::uint32_t next;
  };

  Room makeRoom(std::size_t children);
  std::span<const Child> childrenOf(PositionId first, PositionId& end);
  void expand(std::span<const Child> children, PositionId end);
  void noteNewest();
  bool dropEdges();
  [[nodiscard]] bool isOneWay(const Child& child) const {
    return !reversible_ &&
           (!model_->guarantees().reversibleOnFloor || !kinds_[child.piece]->isOnFloor(child.to));
  }
  [[nodiscard]] int homePieces(PositionView position) const;
  void addStart(PositionView position);
  Status seed();
  Status measure();
  void fetchEdges();
  [[nodiscard]] std::uint32_t firstEdge(PositionId id) const { return id == 0 ? 0 : edgeEnds_[id - 1]; }

  template <class Visit>
  void forOneWayEdgesTo(PositionId id, const Visit& visit) const {
    if (reversible_) return;
    for (std::uint32_t index = lastOneWayEdge_[id]; index != kNoEdge; index = oneWayEdges_[index].next) {
      visit(oneWayEdges_[index].from);
    }
  }

  const Model* model_;
  MemoryBudget* budget_;
  Edges edges_;
  bool reversible_;
  int drawnPlaces_;
  PositionStore store_;
  MoveGenerator generator_;
  std::vector<Child> children_;

  Layout layout_;
  std::vector<Position> moreStarts_;
  bool enclosed_ = false;
  std::uint64_t layoutHash_ = 0;
  std::vector<const Kind*> kinds_;
  std::vector<int> goalPieces_;
  // A position is solved when this many pieces stand on goal spots. It is the number of places in a drawn
  // goal, and otherwise the number of goal pieces.
  int homesWanted_ = 0;

  Phase phase_ = Phase::listing;
  PositionId next_ = 0;
  PositionId layerEnd_ = 0;
  std::uint64_t work_ = 0;
  std::optional<int> cost_;
  std::vector<std::uint32_t> fromStart_;
  std::vector<std::uint32_t> fromGoal_;

  // Moves that can be taken back, position by position.
  bool keepsEdges_ = true;
  BlockList<PositionId> neighbours_;
  BlockList<std::uint32_t> edgeEnds_;
  BlockList<OneWayEdge> oneWayEdges_;
  BlockList<std::uint32_t> lastOneWayEdge_;

  PositionId fetched_ = 0;

  BlockList<int> distances_;
  BlockList<PositionId> queue_;
};

}  // namespace heist
