#include "shop/model/route.hpp"

#include <algorithm>
#include <array>
#include <bitset>
#include <cassert>
#include <utility>

namespace heist {

bool isOpen(const Kind& kind, Spot from, Direction direction, const CellSet& others) {
  const Spot to = kind.next[from][direction];
  if (to == kNoSpot) return false;
  if (to != kind.outside) return !others.overlaps(kind.shape, kind.places[to]);
  return std::ranges::none_of(kind.wayOut(from, direction),
                              [&](int cell) { return others.has(Place::at(cell)); });
}

namespace {

std::vector<Direction> shortestPath(const Kind& kind, Spot from, Spot to, const CellSet& others,
                                    Count count) {
  struct Reached {
    Spot spot;
    Spot parent;
    Direction by;
  };
  std::array<Reached, kMostSpots> reached;
  reached[0] = {from, 0, kUp};
  std::bitset<kMostSpots> seen;
  seen[from] = true;
  int size = 1;
  int index = 0;
  for (; reached[index].spot != to; ++index) {
    const Reached here = reached[index];
    for (const Direction direction : kDirections) {
      if (index > 0 && !Board::joins(count, here.by, direction)) continue;
      const Spot next = kind.next[here.spot][direction];
      if (next == kNoSpot || seen[next] || !isOpen(kind, here.spot, direction, others)) continue;
      seen[next] = true;
      reached[size++] = {next, static_cast<Spot>(index), direction};
    }
    assert(index + 1 < size);
    if (index + 1 == size) return {};
  }
  std::vector<Direction> path;
  for (; index > 0; index = reached[index].parent) path.push_back(reached[index].by);
  std::ranges::reverse(path);
  return path;
}

template <class Visit>
void forEachMove(const Model& model, const Route& route, const Visit& visit) {
  Position position = model.start();
  CellSet others = model.occupied(position);
  for (const Move move : route) {
    const Spot from = std::exchange(position[move.piece], move.to);
    others.toggle(model.shape(move.piece), model.place(move.piece, from));
    visit(move, from, others);
    others.toggle(model.shape(move.piece), model.place(move.piece, move.to));
  }
}

}  // namespace

Leg traceLeg(const Model& model, Move move, Spot from, const CellSet& others) {
  const Kind& kind = model.kind(move.piece);
  Leg leg{move, from, 0, {}};
  leg.swept.add(kind.shape, kind.places[from]);
  for (const Direction direction : shortestPath(kind, from, move.to, others, model.count())) {
    kind.forCellsEntered(from, direction, [&](int cell) { leg.swept.add(Place::at(cell)); });
    from = kind.next[from][direction];
    ++leg.pushes;
  }
  return leg;
}

std::vector<Leg> traceRoute(const Model& model, const Route& route) {
  // Legs are used to rearrange a route. That is unsafe on ice, as a leg does not record what stopped the
  // piece.
  model.require({.reversibleOnFloor = true, .monotone = true});
  std::vector<Leg> legs;
  legs.reserve(route.size());
  forEachMove(model, route, [&](Move move, Spot from, const CellSet& others) {
    legs.push_back(traceLeg(model, move, from, others));
  });
  return legs;
}

Route upToGoal(const Model& model, Route route) {
  Position position = model.start();
  std::size_t length = 0;
  for (; length < route.size() && !model.solved(position); ++length)
    position[route[length].piece] = route[length].to;
  route.resize(length);
  return route;
}

Route movesOf(const Model& model, const std::vector<Leg>& legs) {
  Route route;
  for (const Leg& leg : legs) route.push_back(leg.move);
  return upToGoal(model, std::move(route));
}

Route recount(const Model& model, const Route& route, Count foundIn, Count wanted) {
  Route counted;
  Direction last = kUp;
  Spot origin = kNoSpot;
  forEachMove(model, route, [&](Move move, Spot spot, const CellSet& others) {
    const PieceIndex piece = move.piece;
    for (const Direction direction : shortestPath(model.kind(piece), spot, move.to, others, foundIn)) {
      const bool continues =
          origin != kNoSpot && counted.back().piece == piece && Board::joins(wanted, last, direction);
      if (!continues) {
        counted.push_back({piece, spot});
        origin = spot;
      }
      last = direction;
      spot = counted.back().to = model.kind(piece).next[spot][direction];
      if (spot != origin) continue;
      // A move that ends where it began is dropped.
      counted.pop_back();
      origin = kNoSpot;
    }
  });
  return counted;
}

}  // namespace heist
