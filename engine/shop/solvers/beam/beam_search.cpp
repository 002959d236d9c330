#include "shop/solvers/beam/beam_search.hpp"

#include <algorithm>
#include <numeric>
#include <utility>

#include "shop/model/route.hpp"

namespace heist {
namespace {

// Nanoseconds, as measured on Climb puzzles and rooms of about 10 by 10.
constexpr std::uint64_t kWorkPerPiece = 15;
constexpr std::uint64_t kWorkPerMove = 50;
constexpr std::uint64_t kWorkPerQueue = 200;
// Only a parent with hundreds of children needs more work than this, and it then takes several steps.
constexpr std::uint64_t kMostWorkPerStep = 100'000;
constexpr int kSelectionsPerStep = 64;
// The partition that ranks this far behind the one nearest to the goal gets half the width.
constexpr int kHalfWidthAt = 2;
constexpr std::uint64_t kBytesPerKey = 24;
constexpr std::size_t kRepeatCounters = 1 << 16;

}  // namespace

BeamSearch::BeamSearch(const Model& model, MemoryBudget& budget, std::unique_ptr<Ranking> ranking,
                       Settings settings)
    : model_(&model),
      budget_(&budget),
      ranking_(std::move(ranking)),
      settings_(std::move(settings)),
      generator_(model, settings_.count),
      keys_(model),
      random_(settings_.seed),
      nodes_(budget),
      positions_(budget, model.pieces()),
      cost_(sizeOf(settings_.opening) + 1),
      seen_(budget),
      kept_(budget),
      repeats_(budget, settings_.repeatPenalty > 0 ? kRepeatCounters : 1),
      child_(model.start()),
      keptByLeadSpot_(settings_.spreadsLead ? model.kind(model.lead()).spots() : 0) {
  for (const Move move : settings_.opening) child_[move.piece] = move.to;
  std::fill_n(repeats_.data(), repeats_.size(), 0);
}

std::uint64_t BeamSearch::bytes() const {
  const std::uint64_t positions = nodes_.size() - (settings_.width > 0 ? next_ : 0);
  return ranking_->bytes() + kBytesPerKey * (seen_.size() + kept_.size()) +
         positions * child_.size() * sizeof(Spot);
}

bool BeamSearch::isStuckAtGoal() const {
  return ranked_ > 2 * rankedByLastPartition_ && !reached_.empty() && ranking_->distanceOf(reached_[0]) <= 1;
}

Spot BeamSearch::leadSpotOf(Node node) const {
  return node.move().piece == model_->lead() ? node.move().to : positionOf(node.parent)[model_->lead()];
}

std::uint16_t& BeamSearch::repeatsOf(Node node) const {
  const Move move = node.move();
  return repeats_[scramble(hashOf(model_->firstOfKind(move.piece), move.to) + leadSpotOf(node)) %
                  kRepeatCounters];
}

int BeamSearch::priorityOf(Node node) const {
  const int doublings = settings_.repeatPenalty > 0 ? static_cast<int>(std::bit_width(repeatsOf(node))) : 0;
  return static_cast<int>(node.score) + settings_.repeatPenalty * doublings / 4;
}

// Makes enough room for one step.
Room BeamSearch::makeRoom() {
  if (!repeats_) return Room::full;
  const Room room = settings_.retries ? kept_.makeRoom(kSelectionsPerStep) : Room::ready;
  return room == Room::ready ? seen_.makeRoom(generator_.mostMoves() + 1) : room;
}

void BeamSearch::storePosition(std::size_t index, PositionView parent) {
  std::ranges::copy(parent, positions_.at(index));
  positions_.at(index)[nodes_[index].piece] = nodes_[index].to;
}

bool BeamSearch::keep(Node node, PositionView parent) {
  if (!positions_.makeRoom(1) || !nodes_.makeRoom(1)) return false;
  const PositionView position{positions_.append(), parent.size()};
  nodes_.push(node);
  storePosition(nodes_.size() - 1, parent);
  if (settings_.retries) kept_.insert(slotOf(keys_.of(position)));
  return true;
}

bool BeamSearch::takeParent(std::uint64_t& work) {
  const PositionView position = positionOf(next_);
  std::optional<Ranking::Focus> focus = ranking_->focusOn(position, work);
  if (!focus) return false;
  if (focus->startsAfresh) {
    for (const int partition : reached_) queues_[partition]->clear();
    bestScore_ = kNever;
    ++freshStarts_;
  } else if (next_ > 0 && settings_.count == Count::moves) {
    // The piece that moved last is skipped, since one move could have taken it anywhere that two can.
    focus->movers[nodes_[next_].piece] = false;
  }
  ++next_;
  moves_ = generator_.movesFrom(position, focus->movers);
  work += kWorkPerPiece * position.size() + kWorkPerMove * moves_.size();

  std::ranges::copy(position, child_.begin());
  travel_ = 0;
  for (const PieceIndex piece : model_->goalPieces())
    travel_ += model_->kind(piece).costToGoal[position[piece]];
  const std::uint64_t key = keys_.of(position);
  slots_.clear();
  for (const Move move : moves_) slots_.push_back(slotOf(keys_.after(key, position, move)));
  for (const std::uint64_t slot : slots_)
    touched_ ^= seen_.touch(slot) ^ (settings_.retries ? kept_.touch(slot) : 0);
  return true;
}

Status BeamSearch::rankChildren(std::uint64_t& work) {
  const std::uint32_t parent = next_ - 1;
  const int spare = settings_.width > 0 ? settings_.costLimit - cost_ : kNever;
  for (const std::uint64_t until = work + kMostWorkPerStep; !moves_.empty() && work < until;
       moves_ = moves_.subspan(1)) {
    const Move move = moves_.front();
    const Kind& kind = model_->kind(move.piece);
    const Spot from = child_[move.piece];
    if (travel_ + (kind.hasGoal ? kind.costToGoal[move.to] - kind.costToGoal[from] : 0) >= spare) continue;
    const std::uint64_t slot = slots_[slots_.size() - moves_.size()];
    if ((settings_.retries && kept_.contains(slot)) || !seen_.insert(slot)) continue;

    child_[move.piece] = move.to;
    if (kind.servesGoal() && kind.pushesToGoal[move.to] == 0 && model_->solved(child_)) {
      finish(move);
      return Status::done;
    }
    const auto [score, partition] = ranking_->rankAfter(move, child_, spare, work);
    child_[move.piece] = from;
    if (score < bestScore_) depthsWithoutGain_ = 0;
    bestScore_ = std::min(bestScore_, score);
    const Node node{parent, move.to, static_cast<std::uint32_t>(move.piece),
                    static_cast<std::uint32_t>(score)};
    if (score != kNever && !enqueue(node, partition)) return Status::full;
    work += kWorkPerMove;
    ++ranked_;
  }
  return Status::running;
}

bool BeamSearch::enqueue(Node node, int partition) {
  if (partition >= sizeOf(queues_)) queues_.resize(partition + 1);
  if (!queues_[partition]) {
    queues_[partition].emplace(*budget_);
    const auto isFurther = [&](int other) {
      return ranking_->distanceOf(other) >= ranking_->distanceOf(partition);
    };
    reached_.insert(std::ranges::find_if(reached_, isFurther), partition);
    rankedByLastPartition_ = ranked_;
  }
  return queues_[partition]->push(priorityOf(node), node);
}

void BeamSearch::finish(Move last) {
  Route route{last};
  for (std::uint32_t index = next_ - 1; index != 0; index = nodes_[index].parent)
    route.push_back(nodes_[index].move());
  route.insert(route.end(), settings_.opening.rbegin(), settings_.opening.rend());
  std::ranges::reverse(route);
  route_ = recount(*model_, route, settings_.count, model_->count());
}

// Returns null once each partition has had its part of the width.
BeamSearch::Queue* BeamSearch::nextInBeam() {
  for (; turn_ < sizeOf(reached_); ++turn_) {
    Queue& queue = *queues_[reached_[turn_]];
    const auto kept = static_cast<int>(nodes_.size() - turnStart_);
    if (!queue.empty() && kept < std::max(1, settings_.width * kHalfWidthAt / (kHalfWidthAt + turnsUsed_)))
      return &queue;
    queue.clear();
    turnsUsed_ += kept > 0 ? 1 : 0;
    turnStart_ = nodes_.size();
  }
  return nullptr;
}

// Draws two partitions at random, favouring those near the goal but excluding none, and takes the one with
// the better position. Returns null once one position has been kept, or if all queues are empty.
BeamSearch::Queue* BeamSearch::nextAtRandom() {
  const int partitions = sizeOf(reached_);
  if (partitions == 0 || nodes_.size() > depthEnd_) return nullptr;
  const auto draw = [&] {
    const int order = random_.below(random_.below(partitions) + 1);
    Queue& queue = *queues_[reached_[order]];
    return std::pair(queue.empty() ? kNever : queue.least(), order);
  };
  const auto first = draw();
  const int drawn = std::min(first, draw()).second;
  for (int tries = 0; tries < partitions; ++tries) {
    Queue& queue = *queues_[reached_[(drawn + tries) % partitions]];
    if (!queue.empty()) return &queue;
  }
  return nullptr;
}

bool BeamSearch::select(Queue& queue) {
  const int priority = queue.least();
  const Node node = queue.pop();
  if (const int now = priorityOf(node); now > priority) return queue.push(now, node);
  if (settings_.spreadsLead && keptByLeadSpot_[leadSpotOf(node)]++ > settings_.width / 4) return true;
  if (settings_.repeatPenalty > 0 && repeatsOf(node) < UINT16_MAX) ++repeatsOf(node);
  return keep(node, positionOf(node.parent));
}

// A counting sort of the positions that were just kept.
void BeamSearch::sortByParent() {
  std::vector<Node> kept(nodes_.size() - depthEnd_);
  std::vector<int> firstChild(depthEnd_ - depthStart_ + 1);
  for (std::size_t index = 0; index < kept.size(); ++index) {
    kept[index] = nodes_[depthEnd_ + index];
    ++firstChild[kept[index].parent - depthStart_ + 1];
  }
  std::partial_sum(firstChild.begin(), firstChild.end(), firstChild.begin());
  for (const Node node : kept) {
    const std::size_t index = depthEnd_ + firstChild[node.parent - depthStart_]++;
    nodes_[index] = node;
    storePosition(index, positionOf(node.parent));
  }
}

// False if it is time to give up.
bool BeamSearch::finishDepth() {
  if (settings_.width > 0 && settings_.keepsOrder) sortByParent();
  depthStart_ = std::exchange(depthEnd_, static_cast<std::uint32_t>(nodes_.size()));
  if (settings_.width > 0) {
    positions_.releaseBefore(next_);
    if (settings_.retries) seen_.reset(seen_.size());
    std::ranges::fill(keptByLeadSpot_, 0);
    turn_ = turnsUsed_ = 0;
    ++cost_;
  }
  if (settings_.patience && std::max(++depthsWithoutGain_, freshStarts_) > *settings_.patience) return false;
  return next_ < depthEnd_;
}

Status BeamSearch::step(std::uint64_t& work) {
  if (const Room room = makeRoom(); room != Room::ready) return statusOf(room);
  if (nodes_.empty()) {
    seen_.insert(slotOf(keys_.of(child_)));
    if (!keep({0, child_[0], 0, 0}, child_)) return Status::full;
  }
  if (moves_.empty() && next_ < depthEnd_ && !takeParent(work)) return Status::full;
  if (!moves_.empty() || next_ < depthEnd_) return rankChildren(work);

  for (int selections = 0; selections < kSelectionsPerStep; ++selections, work += kWorkPerMove) {
    Queue* queue = settings_.width > 0 ? nextInBeam() : nextAtRandom();
    if (queue == nullptr) {
      work += settings_.width > 0 ? kWorkPerQueue * reached_.size() : 0;
      return finishDepth() ? Status::running : Status::done;
    }
    if (!select(*queue)) return Status::full;
  }
  return Status::running;
}

}  // namespace heist
