#include "shop/solvers/large_neighbourhood/neighbourhood_search.hpp"

#include <algorithm>
#include <numeric>
#include <utility>

#include "support/sort.hpp"

namespace heist {
namespace {

constexpr int kMostRemoved = 7;
// One trial in this many may cost 1 more than the current route, which lets the search leave a local minimum.
constexpr int kLenientEvery = 6;
// The current route never costs more than this above the best route.
constexpr int kMostStraying = 3;
// After this many trials without a gain it restarts, alternately from the best route and from the empty shop.
constexpr int kTrialsPerStart = 400;
// A start from the empty shop is given up after so many failures, if there is a route to go back to.
constexpr int kMostFailures = 30;
// Nanoseconds to copy or compare one leg, and to set up an insertion, even one that fails at once.
constexpr std::uint64_t kWorkPerLeg = 20;
constexpr std::uint64_t kWorkPerInsertion = 150;

}  // namespace

int LargeNeighbourhoodSearch::leastCost(PieceIndex piece) const {
  const Kind& kind = model_.kind(piece);
  return kind.hasGoal ? kind.costToGoal[model_.start()[piece]] : 0;
}

void LargeNeighbourhoodSearch::shuffleMissing() {
  Random& random = reinsertion_->random();
  for (int index = sizeOf(missing_) - 1; index > 0; --index)
    std::swap(missing_[index], missing_[random.below(index + 1)]);
}

void LargeNeighbourhoodSearch::sortOrder() {
  order_.resize(model_.pieces());
  std::iota(order_.begin(), order_.end(), 0);
  // Small pieces dodge most easily, so they go last.
  sortBy(order_, [&](PieceIndex piece) {
    return std::array{model_.kind(piece).hasGoal ? 1 : 0, sizeOf(model_.shape(piece).cells), piece};
  });
}

void LargeNeighbourhoodSearch::startAfresh() {
  if (order_.empty()) sortOrder();
  missing_ = order_;
  trial_ = {};
  costLimit_ = kNever;
}

void LargeNeighbourhoodSearch::restart() {
  trials_ = 0;
  if (!current_ || least_ > findings_.upperBound()) {
    adopted_ = kNever;
    return;
  }
  current_.reset();
  // The goal pieces choose their paths at random. A few other pieces are planned before them, and so stay
  // put.
  Random& random = reinsertion_->random();
  sortOrder();
  for (int left = random.below(model_.pieces() / 2 + 1); left > 0; --left) {
    const auto chosen = order_.begin() + random.below(model_.pieces());
    std::rotate(chosen, chosen + 1, order_.end());
  }
}

// Removes a piece that moves, and then others that stand or pass near the cells of the removed ones.
void LargeNeighbourhoodSearch::destroy() {
  Random& random = reinsertion_->random();
  trial_ = *current_;
  const bool lenient =
      random.below(kLenientEvery) == 0 && trial_.cost() < findings_.upperBound() + kMostStraying;
  costLimit_ = trial_.cost() + (lenient ? 1 : 0);
  std::vector<CellSet> ground(model_.pieces());
  for (PieceIndex piece = 0; piece < model_.pieces(); ++piece)
    ground[piece].add(model_.shape(piece), model_.place(piece, model_.start()[piece]));
  for (const Leg& leg : trial_.legs) ground[leg.move.piece] = ground[leg.move.piece] | leg.swept;

  CellSet near;
  std::vector<PieceIndex> candidates{trial_.legs[random.below(trial_.cost())].move.piece};
  for (int left = 2 + random.below(kMostRemoved - 1); left > 0 && !candidates.empty(); --left) {
    const PieceIndex chosen = candidates[random.below(sizeOf(candidates))];
    trial_.remove(chosen);
    missing_.push_back(chosen);
    near = near | ground[chosen].withNeighbours();
    candidates.clear();
    for (PieceIndex piece = 0; piece < model_.pieces(); ++piece) {
      if (trial_.present[piece] && near.meets(ground[piece])) candidates.push_back(piece);
    }
    work_ += kWorkPerLeg * (trial_.legs.size() + ground.size());
  }
  shuffleMissing();
}

void LargeNeighbourhoodSearch::repair() {
  const PieceIndex piece = missing_.back();
  missing_.pop_back();
  int spare = costLimit_ - trial_.cost();
  for (const PieceIndex other : missing_) spare -= leastCost(other);
  const bool fits = reinsertion_->insert(trial_, piece, spare);
  work_ += reinsertion_->takeWork() + kWorkPerInsertion;
  findings_.countPositions(1);
  if (!fits) {
    if (!current_) {
      const auto failed = order_.begin() + sizeOf(missing_);
      std::rotate(failed, failed + 1,
                  failed + 1 + reinsertion_->random().below(static_cast<int>(order_.end() - failed)));
    }
    missing_.clear();
  } else if (missing_.empty()) {
    if (!current_ || trial_.cost() < least_) {
      least_ = trial_.cost();
      trials_ = 0;
    }
    current_ = trial_;
    if (trial_.cost() >= findings_.upperBound()) return;
    findings_.offer(movesOf(model_, trial_.legs));
    adopted_ = trial_.cost();
  }
}

Status LargeNeighbourhoodSearch::step() {
  for (const std::uint64_t until = work_ + kWorkPerStep; work_ < until && !findings_.settled();) {
    if (!missing_.empty()) {
      repair();
    } else if (descent_) {
      if (descent_->step(work_)) continue;
      const Route route = descent_->route();
      descent_.reset();
      findings_.offer(route);
      current_ = {traceRoute(model_, route), allPieces()};
      least_ = adopted_ = sizeOf(route);
      trials_ = 0;
    } else if (findings_.best() && findings_.upperBound() < adopted_) {
      descent_.emplace(model_, budget_, *findings_.best());
    } else if (findings_.best() && ++trials_ > (current_ ? kTrialsPerStart : kMostFailures)) {
      restart();
    } else if (current_) {
      destroy();
    } else {
      startAfresh();
    }
  }
  return findings_.settled() ? Status::done : Status::running;
}

}  // namespace heist
