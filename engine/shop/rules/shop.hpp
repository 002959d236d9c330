#pragma once

#include <cstdint>
#include <optional>
#include <string>
#include <variant>
#include <vector>

#include "shop/rules/geometry.hpp"

namespace heist {

enum class Count : std::uint8_t { pushes, slides, moves };
enum class Rail : std::uint8_t { none, horizontal, vertical };

inline constexpr int kFloor = -1;
inline constexpr int kWall = -2;

// A piece by its number in the drawing. The searches number the pieces in an order of their own, which cannot
// be mistaken for this one.
enum class PieceId : std::int16_t { none = -1 };
constexpr PieceId pieceId(int number) { return static_cast<PieceId>(number); }
constexpr int numberOf(PieceId piece) { return static_cast<int>(piece); }

struct Piece {
  Shape shape;
  Place start;
  Rail rail = Rail::none;
  std::optional<Place> goal;

  [[nodiscard]] bool mayGo(Direction direction) const {
    return rail != (isVertical(direction) ? Rail::horizontal : Rail::vertical);
  }
};

struct Shop {
  int rows = 0;
  int columns = 0;
  CellSet walls;
  CellSet gates;
  std::vector<Piece> pieces;
  PieceId sofa = PieceId::none;
  // The edge that the sofa must reach. Without one, the pieces' own goals count.
  std::optional<Direction> exit;
  Count count = Count::pushes;

  const Piece& operator[](PieceId piece) const { return pieces[numberOf(piece)]; }
  [[nodiscard]] std::vector<PieceId> ids() const;
  [[nodiscard]] bool hasGoal(PieceId piece) const {
    return exit ? piece == sofa : (*this)[piece].goal.has_value();
  }
  // True anywhere for a piece without a goal.
  [[nodiscard]] bool meetsGoal(PieceId piece, Place place) const;
};

// A shop as plain numbers, not yet checked. Grids are in reading order and hold a piece's index, kFloor or
// kWall.
struct Drawing {
  int rows = 0;
  int columns = 0;
  std::vector<int> cells;
  // A grid, or empty where `exit` is a Direction.
  std::vector<int> goal;
  int exit = -1;
  // Indexes into `cells`.
  std::vector<int> gates;
  // One Rail for each piece.
  std::vector<int> rails;
  int sofa = -1;
  int count = 0;
};

// The shop, or what is wrong with the drawing.
std::variant<Shop, std::string> makeShop(const Drawing& drawing);

// The grid of a shop whose pieces stand at these places.
std::vector<int> drawCells(const Shop& shop, const std::vector<Place>& places);

}  // namespace heist
