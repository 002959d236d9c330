#include "shop/solvers/novelty/novelty_run.hpp"

#include <algorithm>
#include <utility>

namespace heist {
namespace {

// Nanoseconds, as measured on Climb puzzles.
constexpr std::uint64_t kWorkPerPiece = 15;
constexpr std::uint64_t kWorkPerMove = 50;
constexpr std::size_t kCandidatesPerStep = 64;
// In a beam, the partition that is this many places behind the nearest gets half its width.
constexpr int kHalfWidthAt = 2;

}  // namespace

NoveltyRun::NoveltyRun(const Model& model, MemoryBudget& budget, Settings settings)
    : model_(&model),
      settings_(settings),
      lister_(model, count()),
      zobrist_(model),
      counts_(model, budget, settings_.seed),
      random_(settings_.seed),
      positions_(budget, model.pieces()),
      links_(budget),
      seen_(budget),
      child_(model.start()),
      candidates_(budget),
      tally_(counts_.partitions()) {
  for (int partition = 0; partition < counts_.partitions() && settings_.width == 0; ++partition)
    queues_.emplace_back(budget);
}

std::uint64_t NoveltyRun::bytes() const {
  constexpr std::uint64_t kBytesPerSeen = 24;
  const std::uint64_t positions = settings_.width > 0 ? links_.size() - next_ : links_.size();
  return counts_.bytes() + kBytesPerSeen * observed_ + positions * child_.size() * sizeof(Spot);
}

bool NoveltyRun::isStuckAtGoal() const {
  return observed_ > 2 * observedByLastPartition_ && !reached_.empty() &&
         counts_.distanceOf(reached_[0]) <= 1;
}

bool NoveltyRun::begin() {
  if (!positions_.makeRoom(1) || !links_.makeRoom(1) || seen_.makeRoom(1) == Room::full) return false;
  std::ranges::copy(child_, positions_.append());
  links_.push({});
  seen_.insert(zobrist_.of(child_));
  return true;
}

bool NoveltyRun::offer(Link link, int partition) {
  if (tally_[partition].empty()) {
    tally_[partition].resize(PairCounts::kRanks);
    const auto isFurther = [&](int other) {
      return counts_.distanceOf(other) >= counts_.distanceOf(partition);
    };
    reached_.insert(std::ranges::find_if(reached_, isFurther), partition);
    observedByLastPartition_ = observed_;
  }
  if (settings_.width == 0) return queues_[partition].push(link.rank, link);
  if (!candidates_.makeRoom(1)) return false;
  candidates_.push({link, static_cast<std::uint32_t>(partition)});
  ++tally_[partition][link.rank];
  return true;
}

Status NoveltyRun::expand(std::uint64_t& work) {
  const PositionView position = positionOf(next_);
  // In moves, the piece that came last could have gone anywhere in one go.
  PieceSet movers = ~PieceSet{};
  if (next_ > 0 && count() == Count::moves) movers[links_[next_].piece] = false;
  const std::span<const Move> moves = lister_.movesFrom(position, movers);
  work += kWorkPerPiece * position.size() + kWorkPerMove * moves.size();
  const Room room = seen_.makeRoom(moves.size());
  if (room != Room::ready) return room == Room::full ? Status::full : Status::running;

  if (!counts_.count(position, work)) return Status::full;
  const std::uint32_t parent = next_++;
  const std::uint64_t hash = zobrist_.of(position);
  std::ranges::copy(position, child_.begin());
  hashes_.clear();
  for (const Move move : moves) hashes_.push_back(zobrist_.after(hash, position, move));
  for (const std::uint64_t child : hashes_) touched_ ^= seen_.touch(child);
  for (int index = 0; index < sizeOf(moves); ++index) {
    if (!seen_.insert(hashes_[index])) continue;
    const Move move = moves[index];
    child_[move.piece] = move.to;
    if (model_->kind(move.piece).pushesToGoal[move.to] == 0 && model_->solved(child_)) {
      Route backwards{move};
      for (std::uint32_t id = parent; id != 0; id = links_[id].parent)
        backwards.push_back({links_[id].piece, links_[id].to});
      route_.emplace(backwards.rbegin(), backwards.rend());
      return Status::done;
    }
    const int partition = counts_.partitionOf(child_);
    const int rank = counts_.rankAfter(move, partition, work);
    const Link link{parent, move.to, static_cast<std::uint8_t>(move.piece), static_cast<std::uint8_t>(rank)};
    if (!offer(link, partition)) return Status::full;
    child_[move.piece] = position[move.piece];
    work += kWorkPerMove;
    ++observed_;
  }
  return Status::running;
}

bool NoveltyRun::keep(Link link) {
  if (!positions_.makeRoom(1) || !links_.makeRoom(1)) return false;
  Spot* position = positions_.append();
  std::ranges::copy(positionOf(link.parent), position);
  position[link.piece] = link.to;
  links_.push(link);
  return true;
}

// Draws favour the nearer partitions and leave none out. Of two, the one with the rarer position wins.
Status NoveltyRun::selectByLot() {
  const int partitions = sizeOf(reached_);
  if (partitions == 0) return Status::done;
  const auto draw = [&] {
    const int order = random_.below(random_.below(partitions) + 1);
    auto& queue = queues_[reached_[order]];
    return std::pair(queue.empty() ? kNever : queue.least(), order);
  };
  const auto first = draw();
  const int drawn = std::min(first, draw()).second;
  for (int tries = 0; tries < partitions; ++tries) {
    auto& queue = queues_[reached_[(drawn + tries) % partitions]];
    if (!queue.empty()) return keep(queue.pop()) ? Status::running : Status::full;
  }
  return Status::done;
}

void NoveltyRun::setThresholds() {
  int order = 0;
  for (const int partition : reached_) {
    const int quota = std::max(1, settings_.width * kHalfWidthAt / (kHalfWidthAt + order));
    int left = quota;
    for (int& count : tally_[partition]) left -= count = std::min(count, left);
    order += left < quota ? 1 : 0;
  }
}

Status NoveltyRun::selectBeam() {
  if (selected_ == 0) setThresholds();
  for (const std::size_t end = std::min(candidates_.size(), selected_ + kCandidatesPerStep);
       selected_ < end;) {
    const auto [link, partition] = candidates_[selected_++];
    int& wanted = tally_[partition][link.rank];
    if (wanted == 0) continue;
    --wanted;
    if (!keep(link)) return Status::full;
  }
  if (selected_ < candidates_.size()) return Status::running;
  positions_.releaseBefore(next_);
  candidates_.clear();
  selected_ = 0;
  depthEnd_ = static_cast<std::uint32_t>(links_.size());
  return next_ < depthEnd_ && ++depth_ + 1 < settings_.costLimit ? Status::running : Status::done;
}

Status NoveltyRun::step(std::uint64_t& work) {
  if (links_.empty() && !begin()) return Status::full;
  if (next_ < (settings_.width > 0 ? depthEnd_ : links_.size())) return expand(work);
  work += kWorkPerMove;
  if (settings_.width == 0) return selectByLot();
  work += 4 * kCandidatesPerStep + (selected_ == 0 ? reached_.size() * PairCounts::kRanks : 0);
  return selectBeam();
}

}  // namespace heist
