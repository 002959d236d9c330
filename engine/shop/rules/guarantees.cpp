#include "shop/rules/guarantees.hpp"

#include <algorithm>

namespace heist {

Guarantees guaranteesOf(const Shop& shop) {
  const auto hasGoal = [&](PieceId piece) { return shop[piece].goal.has_value(); };
  const auto isSpare = [&](PieceId piece) {
    return !hasGoal(piece) && std::ranges::any_of(shop.groupOf(piece), hasGoal);
  };
  const auto isRobot = [](const Piece& piece) {
    return piece.shape.cells.size() == 1 && piece.doors.empty();
  };
  return {.reversible = !shop.hasDoors() && !shop.ice,
          .reversibleOnFloor = !shop.ice,
          .monotone = !shop.ice,
          .straightMoves = shop.count != Count::moves,
          .singlePushes = shop.count == Count::pushes,
          .eagerExits = shop.hasDoors() && shop.count == Count::moves,
          .knownGoalPieces = std::ranges::none_of(shop.ids(), isSpare),
          .robots = shop.ice && std::ranges::all_of(shop.pieces, isRobot)};
}

}  // namespace heist
