#pragma once

#include "shop/model/model.hpp"

namespace heist {

// Makes a route easier to follow, at the same cost. Each piece is dragged no further than the others' moves
// require, and independent moves are ordered so that the moving piece changes less often.
//
// Both are local searches, so the result is good but not always the best. Either could move a piece that
// stops another on ice, so a route on ice is left as it is.
Route polish(const Model& model, const Route& route);

}  // namespace heist
