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

// One attempt to find a route, guided by a ranking. It proves nothing, so it needs no PositionStore. It
// recognises positions by their keys alone, and stores in full only those that it expands.
//
// With a width, it keeps the best few positions at each depth, which gives short routes. Without one, it is
// greedy best-first search: it expands the best position so far in a randomly chosen partition. That never
// discards progress, and it gives a long route sooner.
class BeamSearch {
 public:
  struct Settings {
    Count count = Count::pushes;
    // The width of the partition that is nearest to the goal, or 0 for greedy best-first search.
    int width = 0;
    // The route starts with these moves. With a width, the whole route must cost less than `costLimit`.
    Route opening{};
    int costLimit = kNever;
    // How many depths, or positions if there is no beam, may pass without a better score.
    std::optional<int> patience{};
    // No spot of the lead gets more than a quarter of the width, which keeps other ways in the beam when the
    // likeliest is a dead end.
    bool spreadsLead = false;
    // Keeps the search from pointless shuffling. It counts how often each piece has been put on each spot
    // while the lead stood on each of its own, and each doubling of that count adds this many quarters to the
    // score.
    int repeatPenalty = 0;
    // A position that fell out of the beam may come again at a later depth.
    bool retries = false;
    // Each depth is expanded in the order of its parents instead of best first. On Climb puzzles, that gave
    // shorter routes with a ranking that learns from the positions that it is shown.
    bool keepsOrder = false;
    std::uint64_t seed = 0;
  };

  BeamSearch(const Model& model, MemoryBudget& budget, std::unique_ptr<Ranking> ranking, Settings settings);

  // Expands about one position, and adds to `work`. It returns `done` whether or not it found a route.
  Status step(std::uint64_t& work);
  // The route that was found, if any, in the model's count.
  [[nodiscard]] const std::optional<Route>& route() const { return route_; }
  // How many positions it has ranked.
  [[nodiscard]] std::uint64_t positions() const { return ranked_; }
  // Whether it is one push from the goal, and has reached no new partition in the last half of its positions.
  [[nodiscard]] bool isStuckAtGoal() const;
  // An estimate of the memory in use.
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
  [[nodiscard]] Spot leadSpotOf(Node node) const;
  [[nodiscard]] std::uint16_t& repeatsOf(Node node) const;
  [[nodiscard]] int priorityOf(Node node) const;
  Room makeRoom();
  void storePosition(std::size_t index, PositionView parent);
  bool keep(Node node, PositionView parent);

  bool takeParent(std::uint64_t& work);
  Status rankChildren(std::uint64_t& work);
  bool enqueue(Node node, int partition);
  void finish(Move last);

  Queue* nextInBeam();
  Queue* nextAtRandom();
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
  // The cost from the start to the children that are being ranked.
  int cost_;
  // `seen_` has the keys of the ranked positions. With `retries` it covers only this depth, and `kept_` has
  // the keys of all positions that were kept.
  SlotTable<std::uint64_t> seen_;
  SlotTable<std::uint64_t> kept_;
  std::uint64_t ranked_ = 0;
  Buffer<std::uint16_t> repeats_;

  // The current parent, its goal pieces' travel, and its remaining moves with their keys.
  Position child_;
  int travel_ = 0;
  std::span<const Move> moves_;
  std::vector<std::uint64_t> slots_;
  // Writing to this keeps the compiler from removing the loads that prefetch the children's buckets.
  std::uint64_t touched_ = 0;

  // The children that wait, by partition; and the partitions that have been reached, nearest to the goal
  // first.
  std::vector<std::optional<Queue>> queues_;
  std::vector<int> reached_;
  std::uint64_t rankedByLastPartition_ = 0;

  // Within this depth: whose turn it is, how many earlier partitions kept a position, and the index of the
  // first position of this turn.
  int turn_ = 0;
  int turnsUsed_ = 0;
  std::size_t turnStart_ = 1;
  std::vector<int> keptByLeadSpot_;

  int bestScore_ = kNever;
  int depthsWithoutGain_ = 0;
  int freshStarts_ = 0;
};

}  // namespace heist
