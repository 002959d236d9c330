#include "shop/solvers/tile_beam/tile_beam_restarts.hpp"

#include <algorithm>
#include <utility>

#include "shop/model/route.hpp"

namespace heist {
namespace {

constexpr int kFirstWidth = 100;
// A beam for a stretch is this much narrower, so that many are tried.
constexpr int kNarrowing = 16;
constexpr int kShortestStretch = 24;
constexpr int kLongestStretch = 160;
// Without a route to beat, a beam gives up after this many pushes for each cell and row.
constexpr int kPatience = 4;
// The backward databases seldom serve another puzzle. So they are small, and they are built only once the
// search has run for about as long as building them takes.
constexpr double kMostBackwardPlacements = 1.5e6;
constexpr std::uint64_t kWorkBeforeBackwardDatabases = 100'000'000;
// This includes the position's share of the two layers that are held in full.
constexpr std::uint64_t kBytesPerPosition = 8;
// Fitted by stochastic approximation to the length of routes, on random 24-puzzles.
constexpr TileBeam::Weights kPlainWeights{
    .distance = 32, .square = 7, .home = 26, .crossing = 13, .mobility = -27, .database = 0};
constexpr TileBeam::Weights kDatabaseWeights{
    .distance = -18, .square = 7, .home = 0, .crossing = 8, .mobility = -10, .database = 25};
// Nanoseconds to follow one push of the route.
constexpr std::uint64_t kWorkPerPush = 10;

}  // namespace

TileBeamRestarts::TileBeamRestarts(const Model& model, MemoryBudget& budget, Findings& findings,
                                   TilePuzzle puzzle, std::shared_ptr<SharedTileDatabases> databases)
    : Strategy(model, budget, findings, kNeeds),
      puzzle_(std::move(puzzle)),
      databases_(std::move(databases)),
      width_(kFirstWidth) {}

bool TileBeamRestarts::prepare() {
  if (!backwardDatabases_ && *databases_ && findings_.best() && work_ >= kWorkBeforeBackwardDatabases) {
    TilePuzzle reversed = puzzle_;
    std::swap(reversed.start, reversed.goal);
    backwardDatabases_ = AdditiveDatabases::open(reversed, kMostBackwardPlacements, nullptr, budget_);
    isBuilding_ = *backwardDatabases_ != nullptr;
  }
  if (!isBuilding_) return false;
  const Status status = (*backwardDatabases_)->build();
  hasBackwardDatabases_ = status == Status::done;
  return isBuilding_ = status == Status::running;
}

std::vector<int> TileBeamRestarts::cellsAfter(int pushes) const {
  Position position = model_.start();
  for (const Move move : std::span(route_).first(pushes)) position[move.piece] = move.to;
  std::vector<int> cells(position.size());
  for (int tile = 0; tile < model_.pieces(); ++tile)
    cells[tile] = puzzle_.cellOf(model_.place(tile, position[tile]));
  return cells;
}

void TileBeamRestarts::launch() {
  if (findings_.best() && findings_.upperBound() < adopted_) {
    route_ = recount(model_, *findings_.best(), model_.count(), Count::pushes);
    adopted_ = findings_.upperBound();
  }
  const int length = sizeOf(route_);
  backwards_ = *databases_ ? hasBackwardDatabases_ && !backwards_ : findings_.best() && random_.below(2) == 0;
  const SharedTileDatabases databases =
      backwards_ && hasBackwardDatabases_ ? *backwardDatabases_ : *databases_;
  isWhole_ = databases || balance_ <= 0 || length <= kShortestStretch;
  const int stretch = isWhole_ ? length : std::min(length, kShortestStretch + random_.below(kLongestStretch));
  first_ = random_.below(length - stretch + 1);
  end_ = first_ + stretch;
  if (isWhole_ && wasFull_) width_ = std::min(width_ + width_ / 2, widest_);
  TileBeam::Task task{
      .start = cellsAfter(first_),
      .goal = cellsAfter(end_),
      .width = isWhole_ ? width_ : std::max(kFirstWidth, width_ / kNarrowing),
      .limit = findings_.best() ? stretch : kPatience * puzzle_.cells() * (puzzle_.rows + puzzle_.columns),
      .weights = databases ? kDatabaseWeights : kPlainWeights,
      .databases = databases};
  // Beams that differ fail in different places.
  task.weights.square += random_.below(5) - 2;
  if (backwards_) {
    std::swap(task.start, task.goal);
  } else if (end_ == length) {
    for (int tile = 0; tile < model_.pieces(); ++tile) {
      if (!findings_.best()) task.goal[tile] = puzzle_.goal[tile];
      if (!model_.kind(tile).hasGoal && model_.kind(tile).spareGroup == kNoGroup)
        task.goal[tile] = TileBeam::kAnywhere;
    }
  }
  beam_.emplace(puzzle_, budget_, std::move(task));
  work_ += kWorkPerPush * (route_.size() + puzzle_.cells());
}

void TileBeamRestarts::splice(std::vector<TileBeam::Push> way) {
  if (backwards_) {
    std::ranges::reverse(way);
    for (TileBeam::Push& push : way) std::swap(push.from, push.to);
  }
  std::vector<int> cells = cellsAfter(first_);
  Route route(route_.begin(), route_.begin() + first_);
  for (const auto [from, to] : way) {
    const auto tile = static_cast<int>(std::ranges::find(cells, from) - cells.begin());
    cells[tile] = to;
    route.push_back({tile, model_.kind(tile).spotAt(puzzle_.placeOf(to))});
  }
  route.insert(route.end(), route_.begin() + end_, route_.end());
  route_ = upToGoal(model_, std::move(route));
  findings_.offer(puzzle_.exact ? route_ : recount(model_, route_, Count::pushes, model_.count()));
  adopted_ = findings_.upperBound();
}

Status TileBeamRestarts::step() {
  for (const std::uint64_t until = work_ + kWorkPerStep; work_ < until && !findings_.settled();) {
    if (!beam_) launch();
    const std::uint64_t before = work_;
    const std::size_t positions = beam_->positions();
    const Status status = beam_->step(work_);
    findings_.countPositions(beam_->positions() - positions);
    balance_ += static_cast<std::int64_t>(work_ - before) * (isWhole_ ? 1 : -1);
    // Most of the memory is left to the provers.
    const bool outOfMemory =
        status == Status::full || beam_->positions() * kBytesPerPosition > budget_.limit() / 3;
    if (status == Status::running && !outOfMemory) continue;
    if (const auto& way = beam_->way()) splice(*way);
    if (isWhole_) wasFull_ = beam_->wasFull();
    beam_.reset();
    if (outOfMemory) width_ = widest_ = width_ * 2 / 3;
    if (widest_ < kFirstWidth) return Status::full;
  }
  return findings_.settled() ? Status::done : Status::running;
}

}  // namespace heist
