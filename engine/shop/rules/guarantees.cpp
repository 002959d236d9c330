#include "shop/rules/guarantees.hpp"

#include <algorithm>

namespace heist {

Guarantees guaranteesOf(const Shop& shop) {
  const auto hasGoal = [&](PieceId piece) { return shop[piece].goal.has_value(); };
  const auto isSpare = [&](PieceId piece) {
    return !hasGoal(piece) && std::ranges::any_of(shop.groupOf(piece), hasGoal);
  };
  return {.reversible = !shop.hasDoors(),
          .straightMoves = shop.count != Count::moves,
          .singlePushes = shop.count == Count::pushes,
          .eagerExits = shop.hasDoors() && shop.count == Count::moves,
          .knownGoalPieces = std::ranges::none_of(shop.ids(), isSpare)};
}

}  // namespace heist
