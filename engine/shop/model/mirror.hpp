#pragma once

#include <optional>
#include <vector>

#include "shop/model/model.hpp"

namespace heist {

// For each piece and spot, the piece (of the right kind) and spot of its mirror image.
using Mirror = std::vector<std::vector<Move>>;

// Looks for a flip that maps each kind's spots, pushes and goals onto those of a kind with as many pieces.
// Walls, partitions, gates and rails affect a piece only through its spots and pushes, so a position and its
// mirror image are equally far from the goal.
std::optional<Mirror> findMirror(const Model& model);

}  // namespace heist
