#pragma once

#include <cstdint>
#include <optional>
#include <vector>

#include "shop/model/move_lister.hpp"
#include "shop/model/zobrist.hpp"
#include "shop/solvers/beam/corridor_heuristic.hpp"
#include "support/bucket_queue.hpp"
#include "support/random.hpp"
#include "support/slot_table.hpp"
#include "support/status.hpp"

namespace heist {

// One try at a route, following the corridor heuristic. It proves nothing, so it may tell positions apart by
// hash.
//
// As a beam it keeps the best few positions at each depth, which gives short routes. Without a width it
// always goes on from the best position yet, which never loses ground in a tight shop. Either way a candidate
// pays for each time that its piece has been put on its spot before, with the lead where it is: else the
// search drowns in idle shuffles.
class BeamSearch {
 public:
  struct Settings {
    // The route goes on from these moves, and must cost less than `costLimit` in all.
    Route opening;
    int costLimit = kNever;
    Count count = Count::pushes;
    CorridorHeuristic::Weights weights{};
    // 0 for no beam.
    int width = 0;
    // How many depths, or positions if there is no beam, may pass without a better guess.
    int patience = 0;
    int repeatPenalty = 0;
    std::uint64_t seed = 0;
  };

  BeamSearch(const Model& model, MemoryBudget& budget, Settings settings);

  // Deals with one position. `done` with or without a route.
  Status step();
  [[nodiscard]] const std::optional<Route>& route() const { return route_; }
  [[nodiscard]] Count count() const { return settings_.count; }
  [[nodiscard]] std::uint64_t positions() const { return guesses_; }
  [[nodiscard]] std::uint64_t effort() const { return heuristic_.effort(); }
  // Roughly.
  [[nodiscard]] std::uint64_t bytes() const {
    return (sizeof(Candidate) + 16) * std::uint64_t{kept_.size() + offered_.size()};
  }

 private:
  struct Candidate {
    std::uint64_t hash;
    std::uint32_t parent;
    Spot to;
    std::uint8_t piece;
    int cost;
    int guess;
  };

  bool begin();
  void takeParent();
  bool offer(Move move);
  bool select();
  bool finishDepth();
  [[nodiscard]] PositionView positionOf(std::uint32_t index) const;
  [[nodiscard]] Spot leadSpotOf(const Candidate& candidate) const;
  [[nodiscard]] std::uint16_t& repeatsOf(const Candidate& candidate) const;
  [[nodiscard]] int priorityOf(const Candidate& candidate) const;

  const Model* model_;
  MemoryBudget* budget_;
  Settings settings_;
  CorridorHeuristic heuristic_;
  MoveLister lister_;
  Zobrist zobrist_;

  // The positions that were kept, in order.
  BlockList<Spot, 6> positions_;
  BlockList<Candidate, 9> kept_;
  SlotTable<std::uint64_t> seen_;
  // Those that wait to be.
  SlotTable<std::uint64_t> offered_;
  BucketQueue<Candidate, true> candidates_;
  Buffer<std::uint16_t> repeats_;
  std::vector<int> keptByLeadSpot_;

  // The goal piece in hand, and how many have been. Without a beam they are brought home one after another.
  Random random_;
  PieceIndex steered_;
  int stages_ = 0;

  std::vector<Move> moves_;
  std::uint32_t next_ = 0;
  std::uint32_t depthEnd_ = 0;
  int bestGuess_ = kNever;
  int depthsWithoutGain_ = 0;
  std::uint64_t guesses_ = 0;
  std::optional<Route> route_;
};

}  // namespace heist
