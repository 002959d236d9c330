#pragma once

#include <optional>
#include <string>
#include <vector>

#include "shop/rules/shop.hpp"
#include "support/random.hpp"

namespace heist::testing {

using Picture = std::vector<std::string>;

// Pieces are numbered in the order of their labels, and the sofa is A.
struct DoorFor {
  Door door;
  std::string labels;
};

struct Rules {
  Count count = Count::pushes;
  Direction exit = kUp;
  Picture goal{};
  Picture gates{};
  std::string horizontal{};
  std::string vertical{};
  std::vector<std::string> alike{};
  std::vector<DoorFor> doors{};
  Picture partitions{};
  bool ice = false;
};

RawShop rawShopOf(const Picture& picture, const Rules& rules = {});
Shop shopOf(const Picture& picture, const Rules& rules = {});
std::string describe(const Shop& shop);

enum class Twist : std::uint8_t { none, groups, doors };

struct Recipe {
  int mostRows = 4;
  int mostColumns = 5;
  int mostPieces = 5;
  // Mirror images are rare by chance, so some recipes ask for shapes and floors that have them.
  bool symmetric = false;
  Twist twist = Twist::none;
  bool partitions = false;
  // The count must then be slides.
  bool ice = false;
  bool singleCells = false;
};

// With any rule: walls, rails, gates, linked parts, each exit, and goals for one piece or several. Groups,
// doors, partitions and ice come only where the recipe asks for them.
Shop randomShop(Random& random, Count count, const Recipe& recipe = {});
// Numbered tiles in a random order and with a random goal, so about half cannot be solved.
Shop randomTiles(Random& random, int rows, int columns, int walls = 0);

// Breadth-first search on the plain board, with no merging of pieces. Nothing if there is no route.
std::optional<int> naiveCost(const Shop& shop);

}  // namespace heist::testing
