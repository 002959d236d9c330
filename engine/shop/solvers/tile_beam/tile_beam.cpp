#include "shop/solvers/tile_beam/tile_beam.hpp"

#include <algorithm>
#include <cstdlib>
#include <span>
#include <utility>

#include "support/random.hpp"

namespace heist {
namespace {

// The goals that mark a blank and a tile without a goal. They are too far off the board to cause a crossing.
constexpr Place kBlank{64, 64};
constexpr Place kNoGoal{64, 65};
// A linear conflict, where one of two tiles must leave their goal's line, counts as this many extra
// crossings.
constexpr int kLinearConflict = 8;

constexpr unsigned kSeenPerPosition = 8;
constexpr unsigned kLeastSeen = 1 << 15;
constexpr std::uint32_t kParentsPerStep = 32;
constexpr std::uint32_t kChildrenPerStep = 128;
// Nanoseconds, as measured on 5 by 5 and 11 by 11.
constexpr std::uint64_t kWorkPerBlank = 60;
constexpr std::uint64_t kWorkPerBlock = 20;
constexpr std::uint64_t kWorkPerLookup = 60;
constexpr std::uint64_t kWorkPerChild = 15;
constexpr std::uint64_t kWorkPerLayer = 1000;

std::uint64_t hashOf(Place goal, int cell) {
  return scramble(static_cast<std::uint64_t>(goal.index() + 1) * kMostCells + cell);
}

// The weight of a crossing between two tiles. The arguments are the differences of their coordinates, along a
// line and across it, now and at home. It uses bytes and no branch, so that 16 pairs are done at once.
std::int8_t crossing(std::int8_t along, std::int8_t across, std::int8_t homeAlong, std::int8_t homeAcross,
                     std::int8_t conflict) {
  const auto isSmall = [](std::int8_t gap) { return static_cast<std::uint8_t>(gap + 1) <= 2; };
  const int mustPass = (int{along < 0} & int{homeAlong > 0}) | (int{along > 0} & int{homeAlong < 0});
  const auto weight = static_cast<std::int8_t>(1 + ((across | homeAcross) == 0 ? conflict : 0));
  return (mustPass & int{isSmall(across)} & int{isSmall(homeAcross)}) != 0 ? weight : std::int8_t{0};
}

}  // namespace

TileBeam::TileBeam(const TilePuzzle& puzzle, MemoryBudget& budget, Task task)
    : puzzle_(&puzzle),
      budget_(&budget),
      task_(std::move(task)),
      blanks_(sizeOf(puzzle.start) - sizeOf(task_.start)),
      blocks_((puzzle.cells() + kLanes - 1) / kLanes),
      cells_(blocks_),
      links_(budget),
      children_(budget) {
  for (int cell = 0; cell < puzzle.cells(); ++cell) set(cells_.data(), cell, puzzle.placeOf(cell));
}

Place TileBeam::get(const Places* places, int cell) {
  const auto index = static_cast<unsigned>(cell);
  return {places[index / kLanes].rows[index % kLanes], places[index / kLanes].columns[index % kLanes]};
}

void TileBeam::set(Places* places, int cell, Place place) {
  const auto index = static_cast<unsigned>(cell);
  places[index / kLanes].rows[index % kLanes] = static_cast<std::int8_t>(place.row);
  places[index / kLanes].columns[index % kLanes] = static_cast<std::int8_t>(place.column);
}

TileBeam::Push TileBeam::pushOf(Link link) const {
  const int from = link.from;
  return {from, puzzle_->cellOf(get(cells_.data(), from).moved(static_cast<Direction>(link.direction)))};
}

int TileBeam::distanceOf(Place goal, int cell) const {
  const Place place = get(cells_.data(), cell);
  return goal.row == kNoGoal.row ? 0 : std::abs(goal.row - place.row) + std::abs(goal.column - place.column);
}

int TileBeam::crossingsAdded(const Places* goals, Push push) const {
  const Place goal = get(goals, push.from);
  if (goal == kNoGoal) return 0;
  const Place from = get(cells_.data(), push.from);
  const Place to = get(cells_.data(), push.to);
  std::array<std::int8_t, kLanes> added{};
  for (int block = 0; block < blocks_; ++block) {
    const Places& homes = goals[block];
    const Places& cells = cells_[block];
    for (int lane = 0; lane < kLanes; ++lane) {
      const auto crossingsAt = [&](Place place) {
        const std::int8_t down = place.row - cells.rows[lane];
        const std::int8_t right = place.column - cells.columns[lane];
        const std::int8_t homeDown = goal.row - homes.rows[lane];
        const std::int8_t homeRight = goal.column - homes.columns[lane];
        return crossing(right, down, homeRight, homeDown, place.row == goal.row ? kLinearConflict : 0) +
               crossing(down, right, homeDown, homeRight, place.column == goal.column ? kLinearConflict : 0);
      };
      added[lane] += crossingsAt(to) - crossingsAt(from);
    }
  }
  std::int8_t sum = 0;
  for (const std::int8_t lane : added) sum += lane;
  return sum;
}

int TileBeam::mobilityAfter(const Places* goals, Push push) const {
  int tiles = 0;
  for (const int cell : puzzle_->neighbours[push.from]) {
    const Place goal = get(goals, cell == push.to ? push.from : cell);
    tiles += distanceOf(goal, push.from) < distanceOf(goal, cell) ? 1 : 0;
  }
  return tiles;
}

bool TileBeam::begin() {
  const std::uint64_t width = task_.width;
  for (Layer* layer : {&parents_, &kept_}) {
    *layer = {{*budget_, width * blocks_},
              {*budget_, width * blanks_},
              {*budget_, width},
              {*budget_, task_.databases ? width : 0}};
    if (!layer->goals || !layer->blanks || !layer->ratings || !layer->lookups) return false;
  }
  seen_ = {*budget_, std::bit_ceil(std::max(kLeastSeen, task_.width * kSeenPerPosition))};
  if (!seen_ || !links_.makeRoom(1)) return false;
  std::fill_n(seen_.data(), seen_.size(), 0);

  Places* goals = parents_.goals.data();
  for (int cell = 0; cell < blocks_ * kLanes; ++cell) set(goals, cell, kBlank);
  // Only differences in the hash and the score matter, so their first values are arbitrary.
  Rating& rating = parents_.ratings[0] = {~std::uint64_t{0}, 0, 0};
  for (int tile = 0; tile < sizeOf(task_.start); ++tile) {
    const Place goal = task_.goal[tile] == kAnywhere ? kNoGoal : puzzle_->placeOf(task_.goal[tile]);
    set(goals, task_.start[tile], goal);
    rating.distance += distanceOf(goal, task_.start[tile]);
  }
  std::ranges::copy_if(puzzle_->start, parents_.blanks.data(),
                       [&](int cell) { return get(goals, cell) == kBlank; });
  floor_ = -kScores / 2;
  if (task_.databases) {
    const AdditiveDatabases::Sums sums =
        (parents_.lookups[0] = task_.databases->lookUp(task_.start, task_.goal, parents_.blanks[0])).sums;
    floor_ += task_.weights.database * (sums[0] + sums[1]);
  }
  batch_.resize(kParentsPerStep * kDirections.size() * blanks_);
  links_.push({});
  starts_ = {0};
  if (rating.distance == 0) way_.emplace();
  return true;
}

void TileBeam::finish(Link last) {
  way_.emplace(starts_.size());
  for (int depth = sizeOf(starts_) - 1; depth >= 0; last = links_[starts_[depth--] + last.parent])
    (*way_)[depth] = pushOf(last);
}

// Fills the batch with the children's links and hashes, and returns how many they are.
int TileBeam::listPushes(std::uint32_t firstParent, std::uint32_t endParent) {
  int count = 0;
  for (std::uint32_t parent = firstParent; parent < endParent; ++parent) {
    const Push came = starts_.size() > 1 ? pushOf(links_[starts_.back() + parent]) : Push{};
    for (const int to : std::span(&parents_.blanks[parent * blanks_], blanks_)) {
      for (const int from : puzzle_->neighbours[to]) {
        const Place goal = get(&parents_.goals[parent * blocks_], from);
        Child& child = batch_[count];
        child.link = {parent, static_cast<std::uint32_t>(from), puzzle_->directionOf(from, to)};
        child.rating.hash = parents_.ratings[parent].hash ^ hashOf(goal, from) ^ hashOf(goal, to);
        count += goal == kBlank || (from == came.to && to == came.from) ? 0 : 1;
      }
    }
  }
  return count;
}

void TileBeam::rank(Child& child) {
  const Places* goals = &parents_.goals[child.link.parent * blocks_];
  const Rating& before = parents_.ratings[child.link.parent];
  const Push push = pushOf(child.link);
  const int old = distanceOf(get(goals, push.from), push.from);
  const int now = distanceOf(get(goals, push.from), push.to);
  child.rating.distance = before.distance + now - old;
  if (sizeOf(starts_) + std::max(child.rating.distance, child.change.sums.bound()) >= task_.limit) return;
  if (child.rating.distance == 0) return finish(child.link);

  const Weights& weights = task_.weights;
  const auto scoreAt = [&](int distance) {
    return (distance == 0 ? weights.home : 0) + (weights.distance + weights.square * distance) * distance;
  };
  child.rating.score =
      before.score + scoreAt(now) - scoreAt(old) + weights.crossing * crossingsAdded(goals, push);
  const int score = child.rating.score + weights.database * (child.change.sums[0] + child.change.sums[1]) +
                    weights.mobility * mobilityAfter(goals, push);
  child.rank = std::clamp(score - floor_, 0, kScores - 1);
  ++childrenByRank_[child.rank];
  children_.push(child);
}

// The look-ups are in separate loops that do not branch on the results, so that their cache misses overlap.
void TileBeam::expand(std::uint32_t firstParent, std::uint32_t endParent) {
  std::size_t unseen = 0;
  for (const Child& child : std::span(batch_).first(listPushes(firstParent, endParent))) {
    const std::uint64_t hash = child.rating.hash;
    const auto tag = static_cast<std::uint32_t>(hash >> 32);
    batch_[unseen].link = child.link;
    batch_[unseen].rating.hash = hash;
    unseen += std::exchange(seen_[hash & (seen_.size() - 1)], tag) == tag ? 0 : 1;
  }
  for (Child& child : std::span(batch_).first(task_.databases ? unseen : 0)) {
    const Link link = child.link;
    const int tile = puzzle_->cellOf(get(&parents_.goals[link.parent * blocks_], link.from));
    task_.databases->push(parents_.lookups[link.parent], tile, static_cast<Direction>(link.direction),
                          child.change);
  }
  for (Child& child : std::span(batch_).first(unseen)) rank(child);
}

void TileBeam::chooseCutoff() {
  ties_ = task_.width;
  for (cutoff_ = 0; cutoff_ < kScores && childrenByRank_[cutoff_] < ties_; ++cutoff_)
    ties_ -= childrenByRank_[cutoff_];
  // The next layer's cutoff will be near this one, or near the best if all were kept.
  const auto best = std::ranges::find_if(childrenByRank_, [](int count) { return count > 0; });
  floor_ += (cutoff_ < kScores ? cutoff_ : static_cast<int>(best - childrenByRank_.begin())) - kScores / 2;
  wasFull_ = wasFull_ || cutoff_ < kScores;
  childrenByRank_.fill(0);
  starts_.push_back(links_.size());
}

void TileBeam::keep(Child child) {
  const std::uint32_t parent = child.link.parent;
  const std::size_t index = links_.size() - starts_.back();
  const auto [from, to] = pushOf(child.link);
  Places* goals = &kept_.goals[index * blocks_];
  for (int block = 0; block < blocks_; ++block) goals[block] = parents_.goals[parent * blocks_ + block];
  const Place goal = get(goals, from);
  set(goals, to, goal);
  set(goals, from, kBlank);
  const std::uint16_t* blanks = &parents_.blanks[parent * blanks_];
  std::replace_copy(blanks, blanks + blanks_, &kept_.blanks[index * blanks_], to, from);
  kept_.ratings[index] = child.rating;
  if (task_.databases)
    task_.databases->exchange(kept_.lookups[index] = parents_.lookups[parent], puzzle_->cellOf(goal),
                              child.change);
  links_.push(child.link);
}

Status TileBeam::step(std::uint64_t& work) {
  if (links_.empty()) {
    if (!begin()) return Status::full;
    work += seen_.size();
  }
  if (way_) return Status::done;
  if (nextParent_ < parentCount_) {
    if (!children_.makeRoom(batch_.size())) return Status::full;
    const std::uint32_t end = std::min(parentCount_, nextParent_ + kParentsPerStep);
    work += (end - nextParent_) * blanks_ *
            (kWorkPerBlank + kWorkPerBlock * blocks_ + (task_.databases ? kWorkPerLookup : 0));
    expand(std::exchange(nextParent_, end), end);
    if (end == parentCount_) chooseCutoff();
  } else if (nextChild_ < children_.size()) {
    if (!links_.makeRoom(kChildrenPerStep)) return Status::full;
    for (const auto end = std::min<std::size_t>(children_.size(), nextChild_ + kChildrenPerStep);
         nextChild_ < end; work += kWorkPerChild) {
      const Child& child = children_[nextChild_++];
      if (child.rank < cutoff_ || (child.rank == cutoff_ && ties_-- > 0)) keep(child);
    }
  } else {
    if (children_.empty()) return Status::done;
    std::swap(parents_, kept_);
    parentCount_ = links_.size() - starts_.back();
    nextParent_ = nextChild_ = 0;
    children_.clear();
    work += kWorkPerLayer;
  }
  return way_ ? Status::done : Status::running;
}

}  // namespace heist
