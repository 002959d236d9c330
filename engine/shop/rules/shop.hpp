#pragma once

#include <cstdint>
#include <optional>
#include <string>
#include <variant>
#include <vector>

#include "shop/rules/geometry.hpp"
#include "shop/rules/partitions.hpp"
#include "sofa_heist/sofa_heist.hpp"

namespace heist {

// Calls `use<count>()`, so that a hot loop can be compiled for each count.
template <class Use>
auto withCount(Count count, const Use& use) {
  if (count == Count::pushes) return use.template operator()<Count::pushes>();
  if (count == Count::slides) return use.template operator()<Count::slides>();
  return use.template operator()<Count::moves>();
}

enum class Rail : std::uint8_t { none, horizontal, vertical };

inline constexpr int kFloor = -1;
inline constexpr int kWall = -2;

// A piece's number in the shop. The searches number the pieces differently, as a `PieceIndex`, and this type
// keeps the two from being mixed up.
enum class PieceId : std::int16_t { none = -1 };
constexpr PieceId pieceId(int number) { return static_cast<PieceId>(number); }
constexpr int numberOf(PieceId piece) { return static_cast<int>(piece); }

inline constexpr int kNoGroup = -1;

// An opening just beyond the outermost floor cells. `first` and `last` are columns for a door at the top or
// bottom, and rows for one at the left or right.
struct Door {
  Direction side = kUp;
  int first = 0;
  int last = 0;

  bool operator==(const Door&) const = default;
};

struct Piece {
  Shape shape;
  Place start;
  Rail rail = Rail::none;
  // Any piece of its group may fill this place.
  std::optional<Place> goal;
  int group = kNoGroup;
  // The doors that the piece may use. A piece that has any must leave.
  std::vector<Door> doors;

  [[nodiscard]] bool mayGo(Direction direction) const {
    return rail != (isVertical(direction) ? Rail::horizontal : Rail::vertical);
  }
};

struct Shop {
  int rows = 0;
  int columns = 0;
  CellSet walls;
  CellSet gates;
  Partitions partitions;
  // A piece that is pushed keeps going until no further push in that direction is legal. The count is slides.
  bool ice = false;
  std::vector<Piece> pieces;
  PieceId sofa = PieceId::none;
  // The edge that the sofa must reach. If there is none, the goal is given by the pieces' goals or doors.
  std::optional<Direction> exit;
  Count count = Count::pushes;

  const Piece& operator[](PieceId piece) const { return pieces[numberOf(piece)]; }
  [[nodiscard]] std::vector<PieceId> ids() const;
  [[nodiscard]] bool contains(Place cell) const {
    return cell.row >= 0 && cell.column >= 0 && cell.row < rows && cell.column < columns;
  }
  [[nodiscard]] int floorCells() const { return rows * columns - walls.size(); }
  [[nodiscard]] bool hasDoors() const;
  // The pieces that may fill each other's places, including this one.
  [[nodiscard]] std::vector<PieceId> groupOf(PieceId piece) const;
  // Whether the sofa touches the exit edge when it stands at this place.
  [[nodiscard]] bool touchesExit(Place place) const;
  // The cells that a piece passes over when one push takes it from this place through a door. Returns nothing
  // unless it touches one of its own doors and fits within it. The caller must check for walls, gates,
  // partitions and other pieces in the way.
  [[nodiscard]] std::optional<std::vector<Place>> wayOut(PieceId piece, Place place,
                                                         Direction direction) const;
};

// A shop as plain numbers, not yet checked. Grids are in reading order and hold a piece's index, kFloor or
// kWall.
struct RawShop {
  int rows = 0;
  int columns = 0;
  std::vector<int> cells;
  // The goal is either this grid, or the Direction in `exit`. With neither, the doors are the goal.
  std::vector<int> goal;
  int exit = -1;
  // Indexes into `cells`.
  std::vector<int> gates;
  // One Rail for each piece.
  std::vector<int> rails;
  int sofa = -1;
  int count = 0;
  // Empty, or for each piece its group's number or kNoGroup.
  std::vector<int> groups{};
  // Four numbers for each pair of a piece and a door that it may use: the piece, and then the Door's fields.
  std::vector<int> doors{};
  // The indexes of the cells that have a partition on their right, and of those that have one below.
  std::vector<int> partitionsRight{};
  std::vector<int> partitionsBelow{};
  bool ice = false;
};

// Returns the checked shop, or a message that says what is wrong.
std::variant<Shop, std::string> makeShop(const RawShop& raw);

// The grid of a shop whose pieces stand at these places.
std::vector<int> drawCells(const Shop& shop, const std::vector<Place>& places);

}  // namespace heist
