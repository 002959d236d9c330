#pragma once

#include <array>
#include <bitset>
#include <cstdint>
#include <memory>
#include <optional>
#include <span>
#include <vector>

#include "shop/rules/guarantees.hpp"
#include "shop/rules/replay.hpp"

namespace heist {

// A piece by its place in a model's own order.
using PieceIndex = int;
inline constexpr PieceIndex kNoPiece = -1;

// An index into the places that a kind of piece can reach on an empty floor.
using Spot = std::uint16_t;
inline constexpr Spot kNoSpot = 0xFFFF;
inline constexpr int kNever = 1 << 20;

// Pieces of one kind are interchangeable: the same shape, rail and reach, and neither the sofa nor named by
// the goal.
struct Kind {
  Shape shape;
  // In reading order.
  std::vector<Place> places;
  // The spot after each push, or kNoSpot.
  std::vector<std::array<Spot, 4>> next;
  bool hasGoal = false;
  // From each spot to the goal on an empty floor: 0 without a goal, kNever without a way.
  std::vector<int> pushesToGoal;
  std::vector<int> costToGoal;

  [[nodiscard]] int spots() const { return sizeOf(places); }
  [[nodiscard]] Spot spotAt(Place place) const;
};

// One spot for each of a model's pieces.
using Position = std::vector<Spot>;
using PositionView = std::span<const Spot>;
using PieceSet = std::bitset<kMostPieces>;

// One unit of cost under the model's count.
struct Move {
  PieceIndex piece = 0;
  Spot to = 0;
};
using Route = std::vector<Move>;

// A shop as the searches see it. It has its own order of pieces, in which those of one kind are neighbours.
class Model {
 public:
  explicit Model(const Shop& shop);

  // The same floor with only these pieces, given in rising order.
  [[nodiscard]] Model keeping(const std::vector<PieceIndex>& pieces) const;

  [[nodiscard]] const Shop& shop() const { return *shop_; }
  [[nodiscard]] Count count() const { return shop_->count; }
  [[nodiscard]] int pieces() const { return sizeOf(start_); }
  [[nodiscard]] const Position& start() const { return start_; }
  [[nodiscard]] const Kind& kind(PieceIndex piece) const { return *kinds_[piece]; }
  [[nodiscard]] bool sameKind(PieceIndex piece, PieceIndex other) const {
    return kinds_[piece] == kinds_[other];
  }
  [[nodiscard]] const Shape& shape(PieceIndex piece) const { return kind(piece).shape; }
  [[nodiscard]] Place place(PieceIndex piece, Spot spot) const { return kind(piece).places[spot]; }
  [[nodiscard]] PieceId idOf(PieceIndex piece) const { return ids_[piece]; }
  // The pieces that have a goal, the largest first.
  [[nodiscard]] const std::vector<PieceIndex>& goalPieces() const { return goalPieces_; }
  // The one that the searches steer: the sofa, as a rule. There must be a goal piece.
  [[nodiscard]] PieceIndex lead() const { return goalPieces_.front(); }
  // The cells that are not wall.
  [[nodiscard]] std::vector<Place> floor() const;

  [[nodiscard]] bool solved(PositionView position) const;
  // What the goal pieces would need if each had the floor to itself: a lower bound, as a move serves one
  // piece.
  [[nodiscard]] int travel(PositionView position) const;
  [[nodiscard]] CellSet occupied(PositionView position) const;
  // In the shop's order of pieces.
  [[nodiscard]] std::vector<Place> shopPlaces(PositionView position) const;
  // The route on the plain board. Nothing if it is illegal there or does not reach the goal.
  [[nodiscard]] std::optional<std::vector<Step>> replay(const Route& route) const;
  // Where another shop has the same pieces, if it does and they can get there.
  [[nodiscard]] std::optional<Position> startOf(const Shop& other) const;

 private:
  explicit Model(const Shop* shop) : shop_(shop) {}
  void add(std::shared_ptr<const Kind> kind, Spot start, PieceId id);

  const Shop* shop_;
  std::vector<std::shared_ptr<const Kind>> kinds_;
  Position start_;
  std::vector<PieceId> ids_;
  std::vector<PieceIndex> goalPieces_;
};

}  // namespace heist
