#pragma once

#include <stdexcept>
#include <string>

#include "shop/rules/shop.hpp"
#include "sofa_heist/sofa_heist.hpp"

// What the public calls check, and how they fail.
namespace heist {

// Prints the message and aborts, unless the program has a definition of its own.
[[noreturn]] void failWithoutExceptions(const char* message);

template <class Error = std::invalid_argument>
[[noreturn]] void fail(const std::string& message) {
#ifdef __cpp_exceptions
  throw Error(message);
#else
  failWithoutExceptions(message.c_str());
#endif
}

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
