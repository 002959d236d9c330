#include "shop/solvers/ida_star/tile_database.hpp"

#include <algorithm>
#include <utility>

namespace heist {
namespace {

constexpr int kStatesPerStep = 2000;
constexpr int kMostPushes = 255;

}  // namespace

TileDatabase::TileDatabase(const TilePuzzle& puzzle, std::vector<int> tiles, MemoryBudget& budget)
    : puzzle_(&puzzle), tiles_(std::move(tiles)), budget_(&budget), bits_(cellBits(puzzle)), queue_(budget) {
  for (const int cell : puzzle.start) {
    floor_ |= bitAt<Cells>(cell);
    if (cell % puzzle.columns > 0) hasLeft_ |= bitAt<Cells>(cell);
    if (cell % puzzle.columns + 1 < puzzle.columns) hasRight_ |= bitAt<Cells>(cell);
    for (const int next : puzzle.neighbours[cell]) beside_[cell] |= bitAt<Cells>(next);
  }
}

int TileDatabase::cellOf(std::uint32_t placing, int member) const {
  return static_cast<int>(placing >> bits_ * member & (bitAt<std::uint32_t>(bits_) - 1));
}

void TileDatabase::reach(std::uint32_t placing, int blank, Cells free) {
  auto region = bitAt<Cells>(blank);
  if ((visited_[placing] & region) != 0) return;
  for (Cells before = 0; before != region;) {
    before = region;
    const std::uint64_t wide = region;
    const auto aboveAndBelow = static_cast<Cells>(wide << puzzle_->columns | wide >> puzzle_->columns);
    region |= (aboveAndBelow | (region & hasLeft_) >> 1 | (region & hasRight_) << 1) & free;
  }
  if (visited_[placing] == 0) pushes_[placing] = static_cast<std::uint8_t>(std::min(depth_, kMostPushes));
  visited_[placing] |= region;
  queue_.push({placing, region});
}

bool TileDatabase::begin() {
  const auto placings = bitAt<std::size_t>(bits_ * sizeOf(tiles_));
  pushes_ = Buffer<std::uint8_t>(*budget_, placings);
  visited_ = Buffer<Cells>(*budget_, placings);
  if (!pushes_ || !visited_ || !queue_.makeRoom(1)) return false;
  std::fill_n(pushes_.data(), placings, 0);
  std::fill_n(visited_.data(), placings, 0);
  std::uint32_t placing = 0;
  Cells free = floor_;
  for (int member = 0; member < sizeOf(tiles_); ++member) {
    placing |= static_cast<std::uint32_t>(puzzle_->goal[tiles_[member]]) << bits_ * member;
    free ^= bitAt<Cells>(puzzle_->goal[tiles_[member]]);
  }
  reach(placing, puzzle_->goal.back(), free);
  return true;
}

Status TileDatabase::build() {
  if (queue_.empty() && !begin()) return Status::full;
  for (int count = 0; count < kStatesPerStep && next_ < queue_.size(); ++count) {
    if (next_ == layerEnd_) {
      layerEnd_ = queue_.size();
      ++depth_;
    }
    if (!queue_.makeRoom(kDirections.size() * tiles_.size())) return Status::full;
    const auto [placing, region] = queue_[next_++];
    Cells free = floor_;
    for (int member = 0; member < sizeOf(tiles_); ++member) free ^= bitAt<Cells>(cellOf(placing, member));
    for (int member = 0; member < sizeOf(tiles_); ++member) {
      const int from = cellOf(placing, member);
      for (Cells targets = beside_[from] & region; targets != 0;) {
        const int to = takeLowest(targets);
        reach(placing ^ static_cast<std::uint32_t>(from ^ to) << bits_ * member, from,
              free ^ bitAt<Cells>(from) ^ bitAt<Cells>(to));
      }
    }
  }
  queue_.releaseBefore(next_);
  if (next_ < queue_.size()) return Status::running;
  visited_ = {};
  return Status::done;
}

}  // namespace heist
