#pragma once

#include <array>
#include <cstdint>
#include <vector>

#include "shop/solvers/ida_star/tile_database.hpp"

namespace heist {

// A position of a tile puzzle, with a lower bound that follows each push.
//
// Every tile needs its Manhattan distance. Tiles in their goal's row cannot pass each other within it, so all
// but a longest run in the right order must step out and back, at two more vertical pushes each; columns
// likewise add horizontal ones. Where there are pattern tables, the bound is the greater of that and each
// family's sum.
class TileBound {
 public:
  // Tables that share no tile.
  using Family = std::vector<TileDatabase>;

  TileBound(const TilePuzzle& puzzle, const std::vector<Family>& families);

  [[nodiscard]] int blank() const { return blank_; }
  [[nodiscard]] int value() const;
  // Pushes the tile on this cell into the blank.
  void push(int cell);

 private:
  struct Member {
    const std::uint8_t* pushes;
    int placing;
    int shift;
  };

  [[nodiscard]] int detoursIn(int line) const;
  void recount(int line);

  const TilePuzzle* puzzle_;
  std::vector<Place> places_;
  std::vector<Place> goals_;
  std::vector<int> tileOn_;
  int blank_;
  int distance_ = 0;
  // The rows, and then the columns.
  std::vector<int> detours_;
  // By tile, then family.
  std::vector<Member> members_;
  std::vector<std::uint32_t> placings_;
  std::vector<int> sums_;
};

// Two ways to cut the tiles into compact groups, along the rows and along the columns. Nothing is built yet.
std::vector<TileBound::Family> planFamilies(const TilePuzzle& puzzle, MemoryBudget& budget);

}  // namespace heist
