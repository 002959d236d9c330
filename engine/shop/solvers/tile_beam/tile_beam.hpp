#pragma once

#include <cstdint>
#include <optional>
#include <vector>

#include "shop/model/tile_puzzle.hpp"
#include "support/bucket_queue.hpp"
#include "support/slot_table.hpp"
#include "support/status.hpp"

namespace heist {

// One beam search between two positions of a tile puzzle, with any number of blanks. It proves nothing.
//
// It ranks positions by the tiles' distances from home, with the far ones weighing more, and by the pairs
// that stand in their goal's line in the wrong order.
class TileBeam {
 public:
  static constexpr int kAnywhere = -1;

  struct Push {
    int from;
    int to;
  };
  struct Task {
    // Cells, by tile.
    std::vector<int> start;
    std::vector<int> goal;
    int width = 0;
    // The way must be shorter than this.
    int limit = kNever;
    // In sixteenths of a push: for the square of each distance, and for each pair in the wrong order.
    int squareWeight = 0;
    int conflictWeight = 0;
  };

  TileBeam(const TilePuzzle& puzzle, MemoryBudget& budget, Task task);

  // Deals with a few positions, and adds to `work`. `done` with or without a way.
  Status step(std::uint64_t& work);
  [[nodiscard]] const std::optional<std::vector<Push>>& way() const { return way_; }
  [[nodiscard]] std::size_t positions() const { return links_.size(); }

 private:
  static constexpr std::uint8_t kBlank = 0xFF;
  struct Link {
    std::uint32_t parent;
    std::uint16_t from;
    std::uint16_t to;
  };
  struct Rating {
    std::uint64_t hash;
    int score;
    int distance;
  };
  struct Candidate {
    Link link;
    Rating rating;
  };

  bool begin();
  [[nodiscard]] int distanceOf(int tile, int cell) const;
  [[nodiscard]] int conflictsOf(const std::uint8_t* grid, int tile, int cell, bool inRow) const;
  [[nodiscard]] Rating rate(const Rating& before, const std::uint8_t* grid, int from, int to) const;
  bool expand(std::uint32_t parent);
  Status select();
  void finish(Link last);

  const TilePuzzle* puzzle_;
  Task task_;
  std::vector<Place> places_;
  int blanks_;

  // For each position that was kept: the tile on each cell, and the cells of the blanks.
  BlockList<std::uint8_t, 8> grids_;
  BlockList<std::uint16_t, 8> blankCells_;
  BlockList<Rating, 8> ratings_;
  BlockList<Link> links_;
  SlotTable<std::uint64_t> seen_;
  BucketQueue<Candidate> candidates_;
  // No child of this layer scores less.
  int floor_ = 0;
  std::uint32_t next_ = 0;
  std::uint32_t layerEnd_ = 1;
  int depth_ = 0;
  std::optional<std::vector<Push>> way_;
};

}  // namespace heist
