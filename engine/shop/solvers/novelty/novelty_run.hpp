#pragma once

#include <cstdint>
#include <optional>
#include <vector>

#include "shop/model/move_lister.hpp"
#include "shop/model/zobrist.hpp"
#include "shop/solvers/novelty/pair_counts.hpp"
#include "support/bucket_queue.hpp"
#include "support/slot_table.hpp"
#include "support/status.hpp"

namespace heist {

// One try at a route that goes wherever it has been least. It needs no estimate of the distance, and proves
// nothing.
//
// As a beam it keeps the rarest positions of each partition at each depth, which gives short routes. Without
// a width it goes on from the rarest position yet, in partitions chosen by lot, which gives a long route
// sooner.
class NoveltyRun {
 public:
  struct Settings {
    // For the partition nearest to the goal. 0 for no beam.
    int width = 0;
    int costLimit = kNever;
    std::uint64_t seed = 0;
  };

  NoveltyRun(const Model& model, MemoryBudget& budget, Settings settings);

  // Deals with one position, and adds to `work`. `done` with or without a route.
  Status step(std::uint64_t& work);
  // In moves, whatever the model's count, unless it is a beam.
  [[nodiscard]] const std::optional<Route>& route() const { return route_; }
  [[nodiscard]] Count count() const { return settings_.width > 0 ? model_->count() : Count::moves; }
  [[nodiscard]] std::uint64_t positions() const { return observed_; }
  // Whether it is one push from the goal, and has reached no new partition in the last half of its positions.
  [[nodiscard]] bool isStuckAtGoal() const;
  // Roughly.
  [[nodiscard]] std::uint64_t bytes() const;

 private:
  struct Link {
    std::uint32_t parent;
    Spot to;
    std::uint8_t piece;
    std::uint8_t rank;
  };
  struct Candidate {
    Link link;
    std::uint32_t partition;
  };

  bool begin();
  Status expand(std::uint64_t& work);
  bool offer(Link link, int partition);
  bool keep(Link link);
  Status selectByLot();
  void setThresholds();
  Status selectBeam();
  [[nodiscard]] PositionView positionOf(std::uint32_t index) const {
    return {positions_.at(index), child_.size()};
  }

  const Model* model_;
  Settings settings_;
  MoveLister lister_;
  Zobrist zobrist_;
  PairCounts counts_;
  Random random_;

  // The positions that were kept, in order, of which those from `next_` on are still to be expanded.
  BlockList<Spot, 8> positions_;
  BlockList<Link> links_;
  std::uint32_t next_ = 0;
  // Every position that has been ranked.
  SlotTable<std::uint64_t> seen_;
  std::uint64_t observed_ = 0;
  std::uint64_t observedByLastPartition_ = 0;
  Position child_;
  std::vector<std::uint64_t> hashes_;
  // Written so that the compiler keeps the loads that fetch the children's buckets together.
  std::uint64_t touched_ = 0;
  std::optional<Route> route_;

  // The partitions that have been reached, nearest to the goal first.
  std::vector<int> reached_;
  std::vector<BucketQueue<Link, true>> queues_;

  int depth_ = 0;
  std::uint32_t depthEnd_ = 1;
  BlockList<Candidate> candidates_;
  std::size_t selected_ = 0;
  // By partition, then rank: how many candidates there are, and then how many of them are to be kept.
  std::vector<std::vector<int>> tally_;
};

}  // namespace heist
