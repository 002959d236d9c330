#pragma once

#include "shop/model/model.hpp"

namespace heist {

// Makes a route read well, at the same cost: each piece is dragged no further than the others' moves require,
// and moves that do not depend on each other are ordered so that the piece in hand changes less often.
//
// Both are local searches, so the outcome is a good route of that cost and not always the best. Neither knows
// of brakes, so a route on ice stays as it is.
Route polish(const Model& model, const Route& route);

}  // namespace heist
