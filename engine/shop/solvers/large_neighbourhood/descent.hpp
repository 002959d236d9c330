#pragma once

#include <cstdint>
#include <utility>

#include "shop/solvers/large_neighbourhood/reinsertion.hpp"

namespace heist {

// Shortens a route by local search. It removes the moves of one piece at a time, and gives that piece the
// fewest moves that fit among the others', until no piece gains.
class Descent {
 public:
  static constexpr Guarantees kNeeds{.reversibleOnFloor = true, .monotone = true};

  Descent(const Model& model, MemoryBudget& budget, const Route& route)
      : model_(&model),
        reinsertion_(Reinsertion::make(model, budget)),
        route_{traceRoute(model, route), allPieces()} {}

  // Replans one piece, and adds to `work`. Returns false once there is nothing more to gain.
  bool step(std::uint64_t& work) {
    PartialRoute trial = route_;
    const int moves = trial.remove(piece_);
    const bool fits = moves > 0 && reinsertion_->insert(trial, piece_, moves);
    piecesWithoutGain_ = fits && trial.cost() < route_.cost() ? 0 : piecesWithoutGain_ + 1;
    if (fits) route_ = std::move(trial);
    work += reinsertion_->takeWork() + kWorkPerLeg * route_.legs.size();
    piece_ = (piece_ + 1) % model_->pieces();
    return piecesWithoutGain_ < model_->pieces();
  }
  [[nodiscard]] Route route() const { return movesOf(*model_, route_.legs); }

 private:
  // Nanoseconds to copy one leg.
  static constexpr std::uint64_t kWorkPerLeg = 20;

  const Model* model_;
  std::unique_ptr<Reinsertion> reinsertion_;
  PartialRoute route_;
  PieceIndex piece_ = 0;
  int piecesWithoutGain_ = 0;
};

}  // namespace heist
