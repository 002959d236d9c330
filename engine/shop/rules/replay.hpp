#pragma once

#include <optional>
#include <vector>

#include "shop/rules/board.hpp"

namespace heist {

// Where one unit of cost takes a piece.
struct Arrival {
  PieceId piece{};
  Place place;
};

// Plays a search's route on a `Board`. Returns nothing if a move is illegal or the goal is not reached.
std::optional<std::vector<Step>> replay(const Shop& shop, const std::vector<Arrival>& route);

}  // namespace heist
