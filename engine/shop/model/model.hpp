#pragma once

#include <bitset>
#include <cstdint>
#include <memory>
#include <optional>
#include <span>
#include <vector>

#include "shop/model/kind.hpp"
#include "shop/rules/guarantees.hpp"
#include "shop/rules/replay.hpp"

namespace heist {

// A piece's index in a model's own order.
using PieceIndex = int;
inline constexpr PieceIndex kNoPiece = -1;

// One spot for each of a model's pieces.
using Position = std::vector<Spot>;
using PositionView = std::span<const Spot>;
using PieceSet = std::bitset<kMostPieces>;
inline PieceSet allPieces() { return ~PieceSet{}; }

// One unit of cost under the model's count.
struct Move {
  PieceIndex piece = 0;
  Spot to = 0;
};
using Route = std::vector<Move>;

// A group with more pieces than places. Any `needed` of its members must end on goal spots.
struct Quota {
  int group = kNoGroup;
  std::vector<PieceIndex> members;
  int needed = 0;
};

// A shop as the searches see it. It has its own order of pieces, in which those of one kind are neighbours.
class Model {
 public:
  explicit Model(const Shop& shop);

  // A model with only these pieces, given in rising order. Each piece that is dropped from a group counts as
  // having filled a place, so no route is lost. The shop must be monotone.
  [[nodiscard]] Model keeping(const std::vector<PieceIndex>& pieces) const;
  // A model in which each piece of a group has the one goal spot that `goals` gives it, or none for kNoSpot.
  [[nodiscard]] Model labelled(PositionView goals) const;

  [[nodiscard]] const Shop& shop() const { return *shop_; }
  [[nodiscard]] Count count() const { return shop_->count; }
  [[nodiscard]] const Guarantees& guarantees() const { return guarantees_; }
  // Fails, in every build, unless the rules give these guarantees. Every strategy and heuristic calls it in
  // its constructor. So does each part of the model that relies on a guarantee, which catches a strategy that
  // has declared too few.
  void require(const Guarantees& needs) const;
  [[nodiscard]] int pieces() const { return sizeOf(start_); }
  [[nodiscard]] const Position& start() const { return start_; }
  [[nodiscard]] const Kind& kind(PieceIndex piece) const { return *kinds_[piece]; }
  [[nodiscard]] bool sameKind(PieceIndex piece, PieceIndex other) const {
    return kinds_[piece] == kinds_[other];
  }
  [[nodiscard]] PieceIndex firstOfKind(PieceIndex piece) const {
    while (piece > 0 && sameKind(piece, piece - 1)) --piece;
    return piece;
  }
  [[nodiscard]] std::vector<const Kind*> kinds() const;
  [[nodiscard]] const Shape& shape(PieceIndex piece) const { return kind(piece).shape; }
  [[nodiscard]] Place place(PieceIndex piece, Spot spot) const { return kind(piece).places[spot]; }
  [[nodiscard]] bool isExit(Move move) const { return !kind(move.piece).isOnFloor(move.to); }
  [[nodiscard]] PieceId idOf(PieceIndex piece) const { return ids_[piece]; }
  // The pieces that have a goal, the largest first.
  [[nodiscard]] const std::vector<PieceIndex>& goalPieces() const { return goalPieces_; }
  [[nodiscard]] const std::vector<Quota>& quotas() const { return quotas_; }
  // The lead is the largest goal piece, which is usually the sofa. There must be a goal piece.
  [[nodiscard]] PieceIndex lead() const { return goalPieces_.front(); }
  // The cells that are not wall.
  [[nodiscard]] std::vector<Place> floor() const;

  [[nodiscard]] bool solved(PositionView position) const;
  // What the goal pieces would cost if each had the floor to itself. A step moves only one piece, so this is
  // a lower bound.
  [[nodiscard]] int travel(PositionView position) const { return sumOverGoals(position, &Kind::costToGoal); }
  [[nodiscard]] int pushesToTravel(PositionView position) const {
    return sumOverGoals(position, &Kind::pushesToGoal);
  }
  [[nodiscard]] CellSet occupied(PositionView position) const;
  // The pieces' places in the shop's order, with kOutside for those that have left.
  [[nodiscard]] std::vector<Place> shopPlaces(PositionView position) const;
  // Replays the route on a `Board`. Returns nothing if it is illegal or does not reach the goal.
  [[nodiscard]] std::optional<std::vector<Step>> replay(const Route& route) const;

 private:
  Model(const Shop* shop, Guarantees guarantees) : shop_(shop), guarantees_(guarantees) {}
  void add(std::shared_ptr<const Kind> kind, Spot start, PieceId id);
  [[nodiscard]] int sumOverGoals(PositionView position, std::vector<int> Kind::* distances) const;

  const Shop* shop_;
  Guarantees guarantees_;
  std::vector<std::shared_ptr<const Kind>> kinds_;
  Position start_;
  std::vector<PieceId> ids_;
  std::vector<PieceIndex> goalPieces_;
  std::vector<Quota> quotas_;
};

// The start of another shop as a position of this model, if it has the same floor, rules and pieces. Labels
// do not matter, and pieces that can leave may be missing.
std::optional<Position> positionIn(const Model& model, const Shop& other);

}  // namespace heist
