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

// The prover for roomy shops in moves, and a second one in slides, where each piece has dozens of places to
// go.
//
// It is depth-first search under a rising budget. Before it tries any place for a piece, it lets the piece
// pay for its move and vanish, and searches that emptier shop. An emptier shop is no harder, so if that fails
// then every place fails, and the piece has cost one branch instead of dozens. What is learnt of each
// position, emptier or not, is kept.
class HierarchicalIdaStar final : public Strategy {
 public:
  static constexpr Guarantees kNeeds{.reversibleOnFloor = true, .monotone = true, .knownGoalPieces = true};

  HierarchicalIdaStar(const Model& model, MemoryBudget& budget, Findings& findings);

  Status step() override;

 private:
  static constexpr std::uint8_t kUnknown = 0xFF;
  // Its cost is at least `least` and at most `most`, by way of `next`.
  struct Known {
    PositionId next;
    std::uint8_t least;
    std::uint8_t most;
  };
  struct Frame {
    PositionId id;
    int budget;
    // Where its moves that are left begin in `moves_`. One to kNoSpot lets the piece vanish.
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
  BlockList<Known> known_;
  std::vector<Frame> frames_;
  // The last of each frame is the one being tried.
  std::vector<Move> moves_;
  Position child_;
};

}  // namespace heist
