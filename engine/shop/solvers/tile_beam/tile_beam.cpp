#include "shop/solvers/tile_beam/tile_beam.hpp"

#include <algorithm>
#include <cstdlib>
#include <utility>

#include "support/random.hpp"

namespace heist {
namespace {

constexpr int kPush = 16;
// Scores are told apart this far on either side of the layer's best.
constexpr int kScoreRange = 8 * kPush;
constexpr int kPositionsPerStep = 32;
// Nanoseconds, as measured on 6 by 6.
constexpr std::uint64_t kWorkPerBlank = 70;
constexpr std::uint64_t kWorkPerSelection = 60;
constexpr std::uint64_t kWorkPerLayer = 3000;

std::uint64_t hashOf(int tile, int cell) {
  return scramble(static_cast<std::uint64_t>(tile + 1) * kMostCells + cell) << 1;
}

}  // namespace

TileBeam::TileBeam(const TilePuzzle& puzzle, MemoryBudget& budget, Task task)
    : puzzle_(&puzzle),
      task_(std::move(task)),
      blanks_(sizeOf(puzzle.start) - sizeOf(task_.start)),
      grids_(budget, puzzle.cells()),
      blankCells_(budget, blanks_),
      ratings_(budget),
      links_(budget),
      seen_(budget),
      candidates_(budget) {
  for (int cell = 0; cell < puzzle.cells(); ++cell) places_.push_back(puzzle.placeOf(cell));
}

int TileBeam::distanceOf(int tile, int cell) const {
  if (task_.goal[tile] == kAnywhere) return 0;
  const Place goal = places_[task_.goal[tile]];
  return std::abs(goal.row - places_[cell].row) + std::abs(goal.column - places_[cell].column);
}

int TileBeam::conflictsOf(const std::uint8_t* grid, int tile, int cell, bool inRow) const {
  const int goal = task_.goal[tile];
  const auto lineOf = [&](int some) { return inRow ? places_[some].row : places_[some].column; };
  if (goal == kAnywhere || lineOf(goal) != lineOf(cell)) return 0;
  const int stride = inRow ? 1 : puzzle_->columns;
  const int first = inRow ? cell - places_[cell].column : places_[cell].column;
  const int end = inRow ? first + puzzle_->columns : puzzle_->cells();
  int conflicts = 0;
  for (int there = first; there < end; there += stride) {
    const int otherGoal = grid[there] == kBlank ? kAnywhere : task_.goal[grid[there]];
    if (otherGoal == kAnywhere || otherGoal == goal || lineOf(otherGoal) != lineOf(cell)) continue;
    conflicts += (there < cell) != (otherGoal < goal) ? 1 : 0;
  }
  return conflicts;
}

TileBeam::Rating TileBeam::rate(const Rating& before, const std::uint8_t* grid, int from, int to) const {
  const int tile = grid[from];
  const int old = distanceOf(tile, from);
  const int now = distanceOf(tile, to);
  // The order changes only in the lines that the tile leaves and enters.
  const bool changesRow = places_[from].row != places_[to].row;
  const int conflicts = conflictsOf(grid, tile, to, changesRow) - conflictsOf(grid, tile, from, changesRow);
  const int change =
      kPush * (now - old) + task_.squareWeight * (now * now - old * old) + task_.conflictWeight * conflicts;
  return {before.hash ^ hashOf(tile, from) ^ hashOf(tile, to), before.score + change,
          before.distance + now - old};
}

bool TileBeam::begin() {
  if (!grids_.makeRoom(1) || !blankCells_.makeRoom(1) || !ratings_.makeRoom(1) || !links_.makeRoom(1) ||
      seen_.makeRoom(1) == Room::full) {
    return false;
  }
  std::uint8_t* grid = grids_.append();
  std::fill_n(grid, puzzle_->cells(), kBlank);
  // Only differences in the score count, so it starts at zero.
  Rating rating{1, 0, 0};
  for (int tile = 0; tile < sizeOf(task_.start); ++tile) {
    grid[task_.start[tile]] = static_cast<std::uint8_t>(tile);
    rating.hash ^= hashOf(tile, task_.start[tile]);
    rating.distance += distanceOf(tile, task_.start[tile]);
  }
  std::uint16_t* blanks = blankCells_.append();
  for (const int cell : puzzle_->start) {
    if (grid[cell] == kBlank) *blanks++ = static_cast<std::uint16_t>(cell);
  }
  ratings_.push(rating);
  links_.push({});
  seen_.insert(rating.hash);
  floor_ = -kScoreRange;
  if (rating.distance == 0) way_.emplace();
  return true;
}

void TileBeam::finish(Link last) {
  way_ = {{last.from, last.to}};
  for (std::uint32_t index = last.parent; index != 0; index = links_[index].parent)
    way_->push_back({links_[index].from, links_[index].to});
  std::ranges::reverse(*way_);
}

bool TileBeam::expand(std::uint32_t parent) {
  const std::uint8_t* grid = grids_.at(parent);
  const Link came = links_[parent];
  for (const std::uint16_t to : std::span(blankCells_.at(parent), blanks_)) {
    for (const int from : puzzle_->neighbours[to]) {
      if (grid[from] == kBlank || (from == came.to && to == came.from)) continue;
      const Candidate child{{parent, static_cast<std::uint16_t>(from), to},
                            rate(ratings_[parent], grid, from, to)};
      if (depth_ + 1 + child.rating.distance >= task_.limit) continue;
      if (child.rating.distance == 0) finish(child.link);
      if (!candidates_.push(std::clamp(child.rating.score - floor_, 0, 2 * kScoreRange), child)) return false;
    }
  }
  return true;
}

Status TileBeam::select() {
  const Room room = seen_.makeRoom(1);
  if (room != Room::ready) return room == Room::full ? Status::full : Status::running;
  const auto [link, rating] = candidates_.pop();
  if (!seen_.insert(rating.hash)) return Status::running;
  if (!grids_.makeRoom(1) || !blankCells_.makeRoom(1) || !ratings_.makeRoom(1) || !links_.makeRoom(1))
    return Status::full;
  std::uint8_t* grid = grids_.append();
  std::copy_n(grids_.at(link.parent), puzzle_->cells(), grid);
  std::swap(grid[link.from], grid[link.to]);
  const std::uint16_t* blanks = blankCells_.at(link.parent);
  std::replace_copy(blanks, blanks + blanks_, blankCells_.append(), link.to, link.from);
  ratings_.push(rating);
  links_.push(link);
  return Status::running;
}

Status TileBeam::step(std::uint64_t& work) {
  if (links_.empty() && !begin()) return Status::full;
  for (int count = 0; count < kPositionsPerStep && !way_; ++count) {
    if (next_ < layerEnd_) {
      if (!expand(next_++)) return Status::full;
      work += kWorkPerBlank * blanks_;
    } else if (!candidates_.empty() && sizeOf(links_) - static_cast<int>(layerEnd_) < task_.width) {
      if (select() == Status::full) return Status::full;
      work += kWorkPerSelection;
    } else {
      if (links_.size() == layerEnd_) return Status::done;
      grids_.releaseBefore(next_);
      blankCells_.releaseBefore(next_);
      ratings_.releaseBefore(next_);
      candidates_.clear();
      floor_ = ratings_[next_].score - kScoreRange;
      layerEnd_ = static_cast<std::uint32_t>(links_.size());
      ++depth_;
      work += kWorkPerLayer;
    }
  }
  return way_ ? Status::done : Status::running;
}

}  // namespace heist
