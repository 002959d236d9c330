#pragma once

#include <span>

#include "shop/heuristics/general_bound.hpp"
#include "shop/model/move_generator.hpp"
#include "shop/model/position_store.hpp"
#include "shop/solvers/strategy.hpp"
#include "support/bucket_queue.hpp"

namespace heist {

// A* with partial expansion, for any shop under any count. It stores only the children that are within the
// current bound, and queues their parent again for the rest, since in a roomy shop most are never needed.
class AStar final : public Strategy {
 public:
  static constexpr Guarantees kNeeds{};

  AStar(const Model& model, MemoryBudget& budget, Findings& findings);

  Status step() override;

 private:
  struct OpenNode {
    PositionId id;
    int cost;
  };

  Status begin();
  void takeNextParent();
  bool visit(Move move);

  GeneralBound heuristic_;
  PositionStore store_;
  MoveGenerator generator_;
  BlockList<PositionId> parents_;
  BlockList<int> costs_;
  BucketQueue<OpenNode> queue_;

  // The current parent, its remaining moves, and the least estimate among the children that were not stored.
  OpenNode parent_{};
  std::span<const Move> moves_;
  int leastPassedOver_ = kNever;
};

}  // namespace heist
