#pragma once

#include <array>
#include <cstdint>
#include <optional>
#include <vector>

#include "shop/heuristics/tiles/additive_databases.hpp"
#include "support/block_list.hpp"

namespace heist {

// One beam search between two positions of a tile puzzle, with any number of blanks. It proves nothing.
//
// The general BeamSearch keeps a spot for every piece and generates moves piece by piece. This one looks only
// beside the blanks and updates its score in place. On 5 by 5 and 7 by 7, that makes it about twice as fast
// with its whole score as the general one is with Manhattan distance alone.
class TileBeam {
 public:
  static constexpr int kAnywhere = -1;
  static constexpr int kMostWidth = 1 << 20;

  struct Push {
    int from;
    int to;
  };
  // What a position's score is made of. The lowest scores are kept.
  struct Weights {
    // For each tile: its distance from home, the square of that distance, and whether it is at home.
    int distance;
    int square;
    int home;
    // For each pair that must pass each other and is in the same or adjacent lines, both now and at home.
    int crossing;
    // For each tile beside the blank that a push would bring nearer to home.
    int mobility;
    // For each push in the sums of the pattern databases.
    int database;
  };
  struct Task {
    // The cell of each tile.
    std::vector<int> start;
    std::vector<int> goal;
    int width = 0;
    // The way must be shorter than this.
    int limit = kNever;
    Weights weights{};
    // Set them only if there is one blank, and the goal leaves it where the databases expect it.
    SharedTileDatabases databases{};
  };

  TileBeam(const TilePuzzle& puzzle, MemoryBudget& budget, Task task);

  // Expands a few positions, and adds to `work`. It returns `done` whether or not it found a way.
  Status step(std::uint64_t& work);
  [[nodiscard]] const std::optional<std::vector<Push>>& way() const { return way_; }
  [[nodiscard]] std::size_t positions() const { return links_.size(); }
  // Whether a wider beam would have kept more.
  [[nodiscard]] bool wasFull() const { return wasFull_; }

 private:
  static constexpr int kLanes = 16;
  static constexpr int kScores = 1024;

  // A place for each of 16 cells, laid out for vector instructions.
  struct Places {
    std::array<std::int8_t, kLanes> rows;
    std::array<std::int8_t, kLanes> columns;
  };
  struct Link {
    // The parent's index within its layer.
    std::uint32_t parent : 20;
    std::uint32_t from : 10;
    std::uint32_t direction : 2;
  };
  struct Rating {
    std::uint64_t hash;
    int score;
    int distance;
  };
  struct Child {
    Rating rating;
    AdditiveDatabases::Change change;
    Link link;
    // Its score with its mobility, counted from `floor_`.
    int rank;
  };
  // For each position: the goal of the tile on each cell, the cells of the blanks, and what is known of it.
  struct Layer {
    Buffer<Places> goals;
    Buffer<std::uint16_t> blanks;
    Buffer<Rating> ratings;
    Buffer<AdditiveDatabases::Lookup> lookups;
  };

  static Place get(const Places* places, int cell);
  static void set(Places* places, int cell, Place place);
  [[nodiscard]] Push pushOf(Link link) const;
  [[nodiscard]] int distanceOf(Place goal, int cell) const;
  [[nodiscard]] int crossingsAdded(const Places* goals, Push push) const;
  [[nodiscard]] int mobilityAfter(const Places* goals, Push push) const;
  bool begin();
  int listPushes(std::uint32_t firstParent, std::uint32_t endParent);
  void rank(Child& child);
  void expand(std::uint32_t firstParent, std::uint32_t endParent);
  void chooseCutoff();
  void keep(Child child);
  void finish(Link last);

  const TilePuzzle* puzzle_;
  MemoryBudget* budget_;
  Task task_;
  int blanks_;
  int blocks_;
  std::vector<Places> cells_;

  Layer parents_;
  Layer kept_;
  BlockList<Link> links_;
  // Where each layer begins in `links_`.
  std::vector<std::uint32_t> starts_;
  // Parts of the hashes of recent positions. A new one overwrites whatever has its slot.
  Buffer<std::uint32_t> seen_;
  std::vector<Child> batch_;
  BlockList<Child, 9> children_;
  std::array<int, kScores> childrenByRank_{};
  int floor_ = 0;
  // All children that rank below `cutoff_` are kept, and `ties_` of those that rank at it.
  int cutoff_ = 0;
  int ties_ = 0;
  bool wasFull_ = false;
  std::uint32_t parentCount_ = 1;
  std::uint32_t nextParent_ = 0;
  std::uint32_t nextChild_ = 0;
  std::optional<std::vector<Push>> way_;
};

}  // namespace heist
