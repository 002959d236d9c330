#pragma once

#include <cstdint>
#include <memory>
#include <optional>
#include <span>
#include <vector>

#include "shop/model/move_generator.hpp"
#include "shop/model/position_keys.hpp"
#include "shop/solvers/beam/ranking.hpp"
#include "support/bucket_queue.hpp"
#include "support/slot_table.hpp"

namespace heist {

// One try at a route, following a ranking. It proves nothing, so it needs no PositionStore: it recognises
// positions by their keys alone, and spells out only those that it goes on from.
//
// With a width it keeps the best few positions at each depth, which gives short routes. Without one it is
// greedy best-first search: it goes on from the best position yet, in a partition chosen by lot, which never
// loses ground and gives a long route sooner.
class BeamSearch {
 public:
  struct Settings {
    Count count = Count::pushes;
    // For the partition that is nearest to the goal. 0 for no beam.
    int width = 0;
    // The route goes on from these moves. With a width, it must cost less than `costLimit` in all.
    Route opening{};
    int costLimit = kNever;
    // How many depths, or positions if there is no beam, may pass without a better score.
    std::optional<int> patience{};
    // No spot of the lead gets more than a quarter of the width, which keeps other ways in the beam when the
    // likeliest is a dead end.
    bool spreadsLead = false;
    // A position that fell out of the beam may come again at a later depth.
    bool retries = false;
    // Each depth is expanded in the order of its parents instead of best first. A ranking that learns from
    // the positions that it is shown finds shorter routes so, as measured on Climb puzzles.
    bool keepsOrder = false;
    std::uint64_t seed = 0;
  };

  BeamSearch(const Model& model, MemoryBudget& budget, std::unique_ptr<Ranking> ranking, Settings settings);

  // Deals with about one position, and adds to `work`. `done` with or without a route.
  Status step(std::uint64_t& work);
  // In the model's count.
  [[nodiscard]] const std::optional<Route>& route() const { return route_; }
  // How many it has ranked.
  [[nodiscard]] std::uint64_t positions() const { return ranked_; }
  // Whether it is one push from the goal, and has reached no new partition in the last half of its positions.
  [[nodiscard]] bool isStuckAtGoal() const;
  // Roughly.
  [[nodiscard]] std::uint64_t bytes() const;

 private:
  // A position, as a move from one that was kept.
  struct Node {
    std::uint32_t parent;
    std::uint32_t to : 11;
    std::uint32_t piece : 7;
    std::uint32_t score : 14;

    [[nodiscard]] Move move() const { return {static_cast<PieceIndex>(piece), static_cast<Spot>(to)}; }
  };
  using Queue = BucketQueue<Node, true>;

  [[nodiscard]] PositionView positionOf(std::uint32_t index) const {
    return {positions_.at(index), child_.size()};
  }
  [[nodiscard]] int priorityOf(Node node) const;
  Room makeRoom();
  void spellOut(std::size_t index, PositionView parent);
  bool keep(Node node, PositionView parent);

  bool takeParent(std::uint64_t& work);
  Status rankChildren(std::uint64_t& work);
  bool enqueue(Node node, int partition);
  void finish(Move last);

  Queue* nextInBeam();
  Queue* nextByLot();
  bool select(Queue& queue);
  void sortByParent();
  bool finishDepth();

  const Model* model_;
  MemoryBudget* budget_;
  std::unique_ptr<Ranking> ranking_;
  Settings settings_;
  MoveGenerator generator_;
  PositionKeys<std::uint64_t> keys_;
  Random random_;
  std::optional<Route> route_;

  // The positions that were kept, in order. Those from `next_` to `depthEnd_` are still to be expanded.
  BlockList<Node, 9> nodes_;
  BlockList<Spot, 7> positions_;
  std::uint32_t next_ = 0;
  std::uint32_t depthStart_ = 0;
  std::uint32_t depthEnd_ = 1;
  // Of the children in hand.
  int cost_;
  // The keys of those that were ranked. With retries, only at this depth, and then of all that were kept.
  SlotTable<std::uint64_t> seen_;
  SlotTable<std::uint64_t> kept_;
  std::uint64_t ranked_ = 0;

  // The parent in hand: its goal pieces' travel, and its moves that are left with their keys.
  Position child_;
  int travel_ = 0;
  std::span<const Move> moves_;
  std::vector<std::uint64_t> slots_;
  // Written so that the compiler keeps the loads that fetch the children's buckets together.
  std::uint64_t touched_ = 0;

  // The children that wait, by partition; and the partitions that have been reached, nearest to the goal
  // first.
  std::vector<std::optional<Queue>> queues_;
  std::vector<int> reached_;
  std::uint64_t rankedByLastPartition_ = 0;

  // At this depth: the partition whose turn it is, how many before it had any, and where its positions begin.
  int turn_ = 0;
  int turnsUsed_ = 0;
  std::size_t turnStart_ = 1;
  std::vector<int> keptByLeadSpot_;

  int bestScore_ = kNever;
  int depthsWithoutGain_ = 0;
  int freshStarts_ = 0;
};

}  // namespace heist
