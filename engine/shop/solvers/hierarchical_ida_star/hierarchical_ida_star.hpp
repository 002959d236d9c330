#pragma once

#include <cstdint>
#include <memory>
#include <optional>
#include <vector>

#include "shop/heuristics/landmark_bound.hpp"
#include "shop/model/move_generator.hpp"
#include "shop/model/position_store.hpp"
#include "shop/solvers/strategy.hpp"

namespace heist {

// The main prover for roomy shops in moves, where each piece has dozens of places to go. It also runs in
// slides.
//
// It is depth-first search under a rising budget. Before it tries any place for a piece, it charges for one
// move, removes the piece, and searches that emptier shop. An emptier shop is no harder, so if that search
// fails then every place fails, and the piece has cost one branch instead of dozens. The bounds that it
// learns are cached, for the emptier positions too.
class HierarchicalIdaStar final : public Strategy {
 public:
  static constexpr Guarantees kNeeds{.reversibleOnFloor = true, .monotone = true, .knownGoalPieces = true};

  HierarchicalIdaStar(const Model& model, MemoryBudget& budget, Findings& findings);

  Status step() override;

 private:
  static constexpr std::uint8_t kUnknown = 0xFF;
  // A position costs at least `least` and at most `most`. The route that costs `most` goes through `next`.
  struct CostBounds {
    PositionId next;
    std::uint8_t least;
    std::uint8_t most;
  };
  struct Frame {
    PositionId id;
    int budget;
    // The index in `moves_` of its first remaining move. A move to kNoSpot removes the piece.
    std::size_t firstMove;
  };

  [[nodiscard]] int priceOf(PositionView position, Move move) const;
  void open(PositionId id, int budget);
  void visit(PositionView position, int budget);
  void succeed(PositionId child);
  [[nodiscard]] Route route() const;
  void advance();

  std::unique_ptr<LandmarkBound> bound_;
  MoveGenerator generator_;
  PositionStore store_;
  BlockList<CostBounds> known_;
  std::vector<Frame> frames_;
  // The last move of each frame is the one being tried.
  std::vector<Move> moves_;
  Position child_;
};

}  // namespace heist
