#include "shop/solvers/beam/beam_search.hpp"

#include <algorithm>
#include <utility>

#include "support/random.hpp"

namespace heist {
namespace {

// Guesses are told apart to a quarter of a push.
constexpr int kGuessesPerPriority = 4;
constexpr int kHighestPriority = 1 << 14;
constexpr std::size_t kRepeatCounters = 1 << 16;

}  // namespace

BeamSearch::BeamSearch(const Model& model, MemoryBudget& budget, Settings settings)
    : model_(&model),
      budget_(&budget),
      settings_(std::move(settings)),
      heuristic_(model, settings_.weights),
      lister_(model, settings_.count),
      zobrist_(model),
      positions_(budget, model.pieces()),
      kept_(budget),
      seen_(budget),
      offered_(budget),
      candidates_(budget),
      keptByLeadSpot_(model.kind(model.lead()).spots()),
      random_(settings_.seed),
      steered_(model.lead()) {}

PositionView BeamSearch::positionOf(std::uint32_t index) const {
  return {positions_.at(index), model_->start().size()};
}

Spot BeamSearch::leadSpotOf(const Candidate& candidate) const {
  return candidate.piece == model_->lead() ? candidate.to : positionOf(candidate.parent)[model_->lead()];
}

std::uint16_t& BeamSearch::repeatsOf(const Candidate& candidate) const {
  return repeats_[scramble(zobrist_.of(candidate.piece, candidate.to) + leadSpotOf(candidate)) %
                  kRepeatCounters];
}

int BeamSearch::priorityOf(const Candidate& candidate) const {
  const int penalty = settings_.repeatPenalty * static_cast<int>(std::bit_width(repeatsOf(candidate)));
  return std::min((candidate.guess + penalty) / kGuessesPerPriority, kHighestPriority);
}

bool BeamSearch::begin() {
  repeats_ = Buffer<std::uint16_t>(*budget_, kRepeatCounters);
  if (!repeats_ || !positions_.makeRoom(1) || !kept_.makeRoom(1) || seen_.makeRoom(1) == Room::full)
    return false;
  std::fill_n(repeats_.data(), kRepeatCounters, 0);
  Spot* position = positions_.append();
  std::ranges::copy(model_->start(), position);
  for (const Move move : settings_.opening) position[move.piece] = move.to;
  const std::uint64_t hash = zobrist_.of(positionOf(0));
  kept_.push({hash, 0, 0, 0, sizeOf(settings_.opening), 0});
  seen_.insert(hash);
  depthEnd_ = 1;
  return true;
}

void BeamSearch::takeParent() {
  const PositionView position = positionOf(next_++);
  std::vector<int> away;
  for (const PieceIndex piece : model_->goalPieces()) {
    if (model_->kind(piece).pushesToGoal[position[piece]] > 0) away.push_back(piece);
  }
  // An opening may have passed through the goal, and a piece may have been sent where it cannot go.
  if (away.empty() || model_->travel(position) == kNever) return;
  if (settings_.width > 0) {
    steered_ = away.front();
  } else if (std::ranges::find(away, steered_) == away.end()) {
    // The guesses so far were for another task. Taking pieces in no fixed order gets out of a cycle of swaps.
    steered_ = away[random_.below(sizeOf(away))];
    candidates_.clear();
    bestGuess_ = kNever;
    ++stages_;
  }
  const std::span<const Move> moves = lister_.movesFrom(position, heuristic_.focusOn(position, steered_));
  moves_.assign(moves.begin(), moves.end());
}

bool BeamSearch::offer(Move move) {
  const std::uint32_t parent = next_ - 1;
  const PositionView position = positionOf(parent);
  const Spot from = position[move.piece];
  const std::vector<int>& toGoal = model_->kind(move.piece).costToGoal;
  const int travel = model_->travel(position) - toGoal[from] + toGoal[move.to];
  const int cost = kept_[parent].cost + 1;
  if (cost + travel >= settings_.costLimit) return true;
  if (travel == 0) {
    Route route{move};
    for (std::uint32_t index = parent; index != 0; index = kept_[index].parent) {
      route.push_back({kept_[index].piece, kept_[index].to});
    }
    route_ = settings_.opening;
    route_->insert(route_->end(), route.rbegin(), route.rend());
    return true;
  }

  const std::uint64_t hash = zobrist_.after(kept_[parent].hash, position, move);
  if (seen_.contains(hash) || !offered_.insert(hash)) return true;
  ++guesses_;
  const Candidate candidate{
      hash, parent, move.to, static_cast<std::uint8_t>(move.piece), cost, heuristic_.guessAfter(move)};
  if (candidate.guess < bestGuess_) {
    bestGuess_ = candidate.guess;
    depthsWithoutGain_ = 0;
  }
  return candidates_.push(priorityOf(candidate), candidate);
}

bool BeamSearch::select() {
  const int priority = candidates_.least();
  const Candidate candidate = candidates_.pop();
  if (priorityOf(candidate) > priority) return candidates_.push(priorityOf(candidate), candidate);
  // A quota for each spot of the lead keeps other ways in a beam when the likeliest is a dead end.
  if (settings_.width > 0 && keptByLeadSpot_[leadSpotOf(candidate)]++ > settings_.width / 4) return true;
  if (!positions_.makeRoom(1) || !kept_.makeRoom(1)) return false;
  Spot* position = positions_.append();
  std::ranges::copy(positionOf(candidate.parent), position);
  position[candidate.piece] = candidate.to;
  kept_.push(candidate);
  seen_.insert(candidate.hash);
  std::uint16_t& repeats = repeatsOf(candidate);
  if (repeats < 0xFFFF) ++repeats;
  return true;
}

// False if it is time to give up.
bool BeamSearch::finishDepth() {
  depthEnd_ = static_cast<std::uint32_t>(kept_.size());
  if (settings_.width > 0) {
    positions_.releaseBefore(next_);
    candidates_.clear();
    offered_.reset(offered_.size());
    std::ranges::fill(keptByLeadSpot_, 0);
  }
  return next_ < depthEnd_ && std::max(++depthsWithoutGain_, stages_) <= settings_.patience;
}

Status BeamSearch::step() {
  if (kept_.empty() && !begin()) return Status::full;
  for (SlotTable<std::uint64_t>* table : {&seen_, &offered_}) {
    const Room room = table->makeRoom(1);
    if (room != Room::ready) return room == Room::full ? Status::full : Status::running;
  }
  if (!moves_.empty()) {
    if (!offer(moves_.back())) return Status::full;
    moves_.pop_back();
    return route_ ? Status::done : Status::running;
  }
  if (next_ < depthEnd_) {
    takeParent();
    return Status::running;
  }
  if (!candidates_.empty() && sizeOf(kept_) < static_cast<int>(depthEnd_) + std::max(settings_.width, 1)) {
    return select() ? Status::running : Status::full;
  }
  return finishDepth() ? Status::running : Status::done;
}

}  // namespace heist
