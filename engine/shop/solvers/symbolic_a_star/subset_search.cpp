#include "shop/solvers/symbolic_a_star/subset_search.hpp"

#include <algorithm>

namespace heist {
namespace {

// On a board of 16 by 16, a round with three helpers takes about as long as a proof for four robots.
constexpr int kMostMovingHelpers = 3;
// Nanoseconds to set up a round's tables, as measured on that board.
constexpr std::uint64_t kWorkPerRound = 200'000;

}  // namespace

SubsetSearch::SubsetSearch(const Model& model, MemoryBudget& budget, Findings& findings)
    : Strategy(model, budget, findings, kNeeds) {
  for (PieceIndex piece = 0; piece < model.pieces(); ++piece) {
    if (!model.kind(piece).servesGoal()) helpers_.push_back(piece);
  }
}

// The moving helpers are consecutive in `helpers_`. The rounds try each first helper, and then move one more.
bool SubsetSearch::beginRound() {
  const int helpers = sizeOf(helpers_);
  if (rounds_ >= helpers * std::min(helpers - 1, kMostMovingHelpers)) return false;
  PieceSet frozen;
  for (int index = 1 + rounds_ / helpers; index < helpers; ++index)
    frozen[helpers_[(rounds_ + index) % helpers]] = true;
  ++rounds_;

  Shop shop = model_.shop();
  shop.pieces.clear();
  shop.sofa = PieceId::none;
  movers_.clear();
  for (PieceIndex piece = 0; piece < model_.pieces(); ++piece) {
    const PieceId id = model_.idOf(piece);
    if (frozen[piece]) {
      shop.walls.add(model_.shop()[id].start);
      continue;
    }
    if (id == model_.shop().sofa) shop.sofa = pieceId(sizeOf(movers_));
    shop.pieces.push_back(model_.shop()[id]);
    movers_.push_back(piece);
  }
  round_ = std::make_unique<Round>(std::move(shop), budget_, findings_.upperBound());
  work_ += kWorkPerRound;
  return true;
}

Route SubsetSearch::inWholeShop(const Route& route) const {
  Route whole;
  for (const Move move : route) {
    const PieceIndex piece = movers_[numberOf(round_->model.idOf(move.piece))];
    whole.push_back({piece, model_.kind(piece).spotAt(round_->model.place(move.piece, move.to))});
  }
  return whole;
}

Status SubsetSearch::step() {
  if (!round_ && !beginRound()) return Status::done;
  round_->findings.lowerCeiling(findings_.upperBound());
  const std::uint64_t before = round_->search.work();
  const Status status = round_->search.step();
  work_ += round_->search.work() - before;
  if (status != Status::done) return status;
  if (const auto& route = round_->findings.best()) findings_.offer(inWholeShop(*route));
  findings_.countPositions(round_->findings.positions());
  round_.reset();
  return Status::running;
}

}  // namespace heist
