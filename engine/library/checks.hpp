#pragma once

#include <string>

#include "shop/rules/shop.hpp"
#include "sofa_heist/sofa_heist.hpp"
#include "support/fail.hpp"

// What the public calls check.
namespace heist {

// A character as a message shows it.
std::string nameOf(char cell);
// As in " in row 2, column 3", counted from 1.
std::string whereIs(Place cell);

// A rectangle of 1 to `mostSide` rows and columns, with only the characters that `isCell` accepts.
void checkGrid(const Grid& grid, const std::string& name, int mostSide, bool (*isCell)(char));
void checkLimits(const Limits& limits);

// The labels of a grid's pieces, in the order of their numbers.
std::string labelsOf(const Grid& grid);
Shop checkedShop(const ShopPlan& plan);

}  // namespace heist
