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
// fails then no route within the budget moves the piece, now or later. The piece is then frozen: the rest of
// the search from this position treats it as a wall, in the emptier shops too.
//
// The bounds that it learns are cached. A failure is cached with the pieces that were frozen on arrival, and
// is used again only where at least those are frozen. None is frozen at the start, so its failure is a proof.
class HierarchicalIdaStar final : public Strategy {
 public:
  static constexpr Guarantees kNeeds{.reversibleOnFloor = true, .monotone = true, .knownGoalPieces = true};

  HierarchicalIdaStar(const Model& model, MemoryBudget& budget, Findings& findings);

  Status step() override;

 private:
  static constexpr std::uint8_t kUnknown = 0xFF;
  // A position costs at least `least` if the `frozen` pieces stay put. It costs at most `most`, by a route
  // that goes through `next`.
  struct CostBounds {
    PieceSet frozen{};
    PositionId next = 0;
    std::uint8_t least = 0;
    std::uint8_t most = kUnknown;
  };
  // A frame first tries to remove each piece, and then tries the places of those that are not frozen.
  struct Frame {
    PositionId id;
    int budget;
    // The index in `moves_` of its first remaining move. A move to kNoSpot removes the piece.
    std::size_t firstMove;
    PieceSet frozenOnArrival;
    PieceSet frozen;
    bool hasListedPlaces = false;
  };

  [[nodiscard]] int costToGoal(PieceIndex piece, Spot spot) const {
    return model_.kind(piece).costToGoal[spot];
  }
  void listRemovals(Frame& frame);
  void listPlaces(Frame& frame);
  void visit(PositionView position, int budget, PieceSet frozen);
  void succeed(PositionId child);
  void fail();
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
