#pragma once

#include <memory>
#include <optional>
#include <vector>

#include "shop/heuristics/landmark_bound.hpp"
#include "shop/model/group_matching.hpp"
#include "shop/model/move_lister.hpp"
#include "shop/model/position_store.hpp"
#include "shop/solvers/strategy.hpp"
#include "support/bucket_queue.hpp"

namespace heist {

// A* for any shop under any count. It stores only the children that are within the present bound, and queues
// their parent again for the rest, since in a roomy shop most children are never needed.
class AStar final : public Strategy {
 public:
  static constexpr Guarantees kNeeds{};

  AStar(const Model& model, MemoryBudget& budget, Findings& findings);

  Status step() override;

 private:
  struct Waiting {
    PositionId id;
    int cost;
  };

  int estimate(PositionView position, int enough);
  bool begin();
  void takeNextParent();
  bool visit(Move move);

  // Each only where it applies.
  std::unique_ptr<LandmarkBound> landmarks_;
  std::optional<GroupMatching> matching_;
  PositionStore store_;
  MoveLister lister_;
  BlockList<PositionId> parents_;
  BlockList<int> costs_;
  BucketQueue<Waiting> queue_;

  // The parent in hand: its moves that are left, and the least estimate among the children that were passed
  // over.
  Waiting parent_{};
  std::vector<Move> moves_;
  int leastPassedOver_ = kNever;
};

}  // namespace heist
