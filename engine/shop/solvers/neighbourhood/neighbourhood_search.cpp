#include "shop/solvers/neighbourhood/neighbourhood_search.hpp"

#include <algorithm>

#include "shop/rules/board.hpp"

namespace heist {
namespace {

// The route's length times a piece's own moves. Past this, one piece would take too long for a step.
constexpr std::size_t kMostRegions = 1 << 16;

}  // namespace

NeighbourhoodSearch::NeighbourhoodSearch(const Model& model, MemoryBudget& budget, const Route& route)
    : model_(&model), budget_(&budget) {
  adopt(route);
}

// Whether a piece that has just gone from one place to another could as well have gone in one move.
bool NeighbourhoodSearch::isOneMove(Place from, Place to) const {
  const bool straight = from.row == to.row || from.column == to.column;
  return from == to || Board::joins(model_->count(), kUp, straight ? kUp : kLeft);
}

// Joins neighbouring moves where the count allows, and drops those after the goal is met.
void NeighbourhoodSearch::adopt(const Route& route) {
  route_.clear();
  swept_.clear();
  std::vector<Place> origins;
  Board board(model_->shop());
  for (int index = 0; index < sizeOf(route) && !board.solved(); ++index) {
    const Move move = route[index];
    const PieceId piece = model_->idOf(move.piece);
    const Place to = model_->place(move.piece, move.to);
    Place from = board.placeOf(piece);
    CellSet swept;
    swept.add(model_->shape(move.piece), from);
    for (const Direction direction : board.stepTo(piece, to).value_or(Step{}).path) {
      board.push(piece, direction);
      swept.add(model_->shape(move.piece), board.placeOf(piece));
    }
    if (!route_.empty() && route_.back().piece == move.piece && isOneMove(origins.back(), to)) {
      from = origins.back();
      swept = swept | swept_.back();
      route_.pop_back();
      swept_.pop_back();
      origins.pop_back();
    }
    if (from == to) continue;
    route_.push_back(move);
    swept_.push_back(swept);
    origins.push_back(from);
  }
  effort_ += 4 * route.size();
}

std::vector<NeighbourhoodSearch::Gap> NeighbourhoodSearch::gapsFor(PieceIndex piece,
                                                                   const FloodFill& flood) const {
  Position position = model_->start();
  CellSet others = model_->occupied(position);
  others.toggle(model_->shape(piece), model_->place(piece, position[piece]));
  std::vector<Gap> gaps;
  for (int index = 0; index < sizeOf(route_); ++index) {
    const Move move = route_[index];
    if (move.piece == piece) continue;
    gaps.push_back({move, flood.spotsClearOf(others), flood.spotsClearOf(swept_[index])});
    others.toggle(model_->shape(move.piece), model_->place(move.piece, position[move.piece]));
    others.toggle(model_->shape(move.piece), model_->place(move.piece, move.to));
    position[move.piece] = move.to;
  }
  gaps.push_back({{}, flood.spotsClearOf(others), flood.goals()});
  return gaps;
}

void NeighbourhoodSearch::reroute(PieceIndex piece, int moves) {
  const FloodFill flood(*model_, piece);
  const std::vector<Gap> gaps = gapsFor(piece, flood);
  const std::size_t regions = gaps.size() * (moves + 1);
  const auto buffer = regions <= kMostRegions ? Buffer<CellSet>(*budget_, regions) : Buffer<CellSet>();
  if (!buffer) return;
  effort_ += regions + 3 * gaps.size();

  // Where the piece can be in a gap, for a cost or less.
  const auto reach = [&](int gap, int cost) -> CellSet& { return buffer[gap * (moves + 1) + cost]; };
  CellSet start;
  start.add(model_->place(piece, model_->start()[piece]));
  const auto carried = [&](int gap, int cost) {
    return gap == 0 ? start : reach(gap - 1, cost) & gaps[gap - 1].during;
  };
  for (int gap = 0; gap < sizeOf(gaps); ++gap) {
    reach(gap, 0) = carried(gap, 0);
    for (int cost = 1; cost <= moves; ++cost) {
      reach(gap, cost) =
          carried(gap, cost) | flood.spread(reach(gap, cost - 1), gaps[gap].before, model_->count());
    }
  }

  int cost = 0;
  while (cost < moves && carried(sizeOf(gaps), cost) == CellSet{}) ++cost;
  std::optional<Place> place = carried(sizeOf(gaps), cost).first();
  Route route;
  for (int gap = sizeOf(gaps) - 1; gap >= 0; --gap) {
    while (place && cost > 0 && !carried(gap, cost).has(*place)) {
      CellSet here;
      here.add(*place);
      if (!reach(gap, --cost).has(*place)) {
        route.push_back({piece, model_->kind(piece).spotAt(*place)});
        place = (flood.spread(here, gaps[gap].before, model_->count()) & reach(gap, cost)).first();
      }
    }
    if (gap > 0) route.push_back(gaps[gap - 1].move);
  }
  if (!place) return;
  std::ranges::reverse(route);
  adopt(route);
}

bool NeighbourhoodSearch::step() {
  const int before = sizeOf(route_);
  const auto moves = static_cast<int>(std::ranges::count(route_, piece_, &Move::piece));
  if (moves > 0) reroute(piece_, moves);
  piece_ = (piece_ + 1) % model_->pieces();
  piecesWithoutGain_ = sizeOf(route_) < before ? 0 : piecesWithoutGain_ + 1;
  return piecesWithoutGain_ < model_->pieces();
}

}  // namespace heist
