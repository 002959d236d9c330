#include "shop/rules/replay.hpp"

#include <utility>

namespace heist {

std::optional<std::vector<Step>> replay(const Shop& shop, const std::vector<Arrival>& route) {
  Board board(shop);
  std::vector<Step> steps;
  for (const Arrival arrival : route) {
    auto step = board.stepTo(arrival.piece, arrival.place);
    if (!step) return std::nullopt;
    for (const Direction direction : step->path) {
      if (board.push(step->piece, direction)) return std::nullopt;
    }
    steps.push_back(std::move(*step));
  }
  if (!board.solved()) return std::nullopt;
  return steps;
}

}  // namespace heist
