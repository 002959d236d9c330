#pragma once

#include <string>

#include "shop/rules/shop.hpp"
#include "sofa_heist/sofa_heist.hpp"
#include "support/fail.hpp"

// The checks on the arguments of the public functions.
namespace heist {

// A character as a message shows it.
std::string nameOf(char cell);
// As in " in row 2, column 3", counted from 1.
std::string whereIs(Place cell);

// Fails unless the grid is a rectangle of 1 to `mostSide` rows and columns, and `isCell` accepts every cell.
void checkGrid(const Grid& grid, const std::string& name, int mostSide, bool (*isCell)(char));
void checkLimits(const Limits& limits);

// The labels of a grid's pieces, in the order of their numbers.
std::string labelsOf(const Grid& grid);
Shop checkedShop(const ShopPlan& plan);

}  // namespace heist
