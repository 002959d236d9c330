#pragma once

#include <array>
#include <cstdint>
#include <vector>

#include "shop/model/tile_puzzle.hpp"
#include "support/block_list.hpp"
#include "support/status.hpp"

namespace heist {

// For every placing of a few tiles, how many pushes of those tiles bring them home, when the other tiles are
// all alike and move for free. Tables of groups that share no tile count different pushes, so their values
// add up.
class TileDatabase {
 public:
  static constexpr int kMostCells = 32;

  // The puzzle has at most kMostCells cells.
  static int cellBits(const TilePuzzle& puzzle) { return puzzle.cells() <= 16 ? 4 : 5; }
  static int mostTiles(const TilePuzzle& puzzle) { return 20 / cellBits(puzzle); }

  TileDatabase(const TilePuzzle& puzzle, std::vector<int> tiles, MemoryBudget& budget);

  Status build();
  [[nodiscard]] const std::vector<int>& tiles() const { return tiles_; }
  // By the tiles' cells, `cellBits` each, with the first tile lowest.
  [[nodiscard]] const std::uint8_t* pushes() const { return pushes_.data(); }

 private:
  using Cells = std::uint32_t;
  struct State {
    std::uint32_t placing;
    // Where the blank can get without pushing any of the group.
    Cells region;
  };

  bool begin();
  void reach(std::uint32_t placing, int blank, Cells free);
  [[nodiscard]] int cellOf(std::uint32_t placing, int member) const;

  const TilePuzzle* puzzle_;
  std::vector<int> tiles_;
  MemoryBudget* budget_;
  int bits_;
  Cells floor_ = 0;
  Cells hasLeft_ = 0;
  Cells hasRight_ = 0;
  std::array<Cells, kMostCells> beside_{};

  Buffer<std::uint8_t> pushes_;
  Buffer<Cells> visited_;
  BlockList<State> queue_;
  std::size_t next_ = 0;
  std::size_t layerEnd_ = 0;
  int depth_ = 0;
};

}  // namespace heist
