#pragma once

#include <cstdint>
#include <optional>
#include <variant>
#include <vector>

#include "shop/rules/shop.hpp"

namespace heist {

// One unit of cost: a piece and the pushes that it makes.
struct Step {
  PieceId piece{};
  std::vector<Direction> path;
};

struct Obstacle {
  // `sliding` means that a piece has not yet come to rest on ice.
  enum class Kind : std::uint8_t { rail, edge, wall, gate, piece, door, gone, partition, sliding };
  Kind kind = Kind::rail;
  PieceId piece = PieceId::none;
};

// The reference implementation of the rules, written to be plain and not fast. Every route is replayed here
// before it is returned, and the searches' move generator is tested against it.
class Board {
 public:
  explicit Board(const Shop& shop);

  [[nodiscard]] const std::vector<Place>& places() const { return places_; }
  [[nodiscard]] Place placeOf(PieceId piece) const { return places_[numberOf(piece)]; }
  [[nodiscard]] const std::vector<int>& cells() const { return cells_; }
  [[nodiscard]] bool solved() const;
  // On ice, whether the last push could be repeated. While it could, no other push is legal and the goal is
  // not met.
  [[nodiscard]] bool isSliding() const;
  // The cost of the pushes so far, under the shop's count.
  [[nodiscard]] int cost() const { return cost_; }

  // Whether two pushes of one piece in a row cost 1 together.
  static bool joins(Count count, Direction first, Direction second);

  // Makes the push, or says what prevents it.
  std::optional<Obstacle> push(PieceId piece, Direction direction);

  // A shortest step to each place that the piece can reach at a cost of 1. Outside is one place.
  [[nodiscard]] std::vector<Step> stepsOf(PieceId piece) const;
  [[nodiscard]] std::optional<Step> stepTo(PieceId piece, Place place) const;

 private:
  struct Reached {
    Place place;
    int from;
    Direction by;
    bool mayStop;
  };

  [[nodiscard]] std::optional<Obstacle> obstacleOn(PieceId piece, Place cell) const;
  [[nodiscard]] std::variant<Place, Obstacle> tryPush(PieceId piece, Place from, Direction direction) const;
  [[nodiscard]] bool slidesOn(PieceId piece, Place place, Direction direction) const;
  [[nodiscard]] std::vector<Reached> reach(PieceId piece) const;
  static Step trace(PieceId piece, const std::vector<Reached>& reached, int index);
  void paint(PieceId piece, int value);

  const Shop* shop_;
  std::vector<Place> places_;
  std::vector<int> cells_;
  int cost_ = 0;
  PieceId lastPiece_ = PieceId::none;
  Direction lastDirection_ = kUp;
};

}  // namespace heist
