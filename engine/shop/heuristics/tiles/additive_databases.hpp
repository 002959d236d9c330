#pragma once

#include <algorithm>
#include <array>
#include <cstdint>

#include <memory>
#include <mutex>
#include <utility>
#include <vector>

#include "shop/heuristics/tiles/tile_database.hpp"

namespace heist {

// Additive pattern databases for a tile puzzle, with the tiles cut into groups in two ways.
//
// The groups of one partition share no tile, so their databases count different pushes, and their sum is a
// lower bound. So is the greater of the two sums. If reflection in a diagonal keeps the floor and the blank's
// goal, it turns each route into one of the same length. The second partition is then the reflection of the
// first, and reads the same databases.
//
// A tile is identified by the cell of its goal. The databases therefore depend only on the floor and the
// blank's goal, and are cached between searches. This class is not a Heuristic, because an update after a
// push must take a few nanoseconds, and that interface is too slow for it.
class AdditiveDatabases {
 public:
  using Placement = PlacementGraph::Placement;
  static constexpr int kPartitions = 2;
  static constexpr int kMostGroups = 18;

  // The sum of each partition.
  struct Sums : std::array<std::int16_t, kPartitions> {
    [[nodiscard]] int bound() const { return std::max(front(), back()); }
  };
  // A position, as each group of both partitions sees it.
  struct Lookup {
    std::array<Placement, kMostGroups> placements;
    std::array<std::uint8_t, kMostGroups> pushes;
    Sums sums;
  };
  // The parts of a Lookup that one push changes.
  struct Change {
    std::array<Placement, kPartitions> placements;
    std::array<std::uint8_t, kPartitions> pushes;
    Sums sums;
  };

  // Returns the largest databases that have at most `mostPlacements` for a group and fit half of the budget,
  // and charges the budget for them. They may be built already. Returns null if none is larger than
  // `current`.
  static std::shared_ptr<AdditiveDatabases> open(const TilePuzzle& puzzle, double mostPlacements,
                                                 const AdditiveDatabases* current, MemoryBudget& budget);

  AdditiveDatabases(const TilePuzzle& puzzle, int groupSize);

  // Builds a part. Several threads may call it at once. The other methods may be called once it is `done`.
  Status build();

  // `cellsByTile` and `goals` do not include the blank.
  [[nodiscard]] Lookup lookUp(std::span<const int> cellsByTile, std::span<const int> goals, int blank) const;
  [[nodiscard]] Lookup lookUp(const TilePuzzle& puzzle) const {
    return lookUp(std::span(puzzle.start).first(puzzle.tiles()), puzzle.goal, puzzle.start.back());
  }
  void push(const Lookup& lookup, int tile, Direction direction, Change& change) const {
    for (int partition = 0; partition < kPartitions; ++partition) {
      const Member& member = members_[tile][partition];
      const Placement after = member.database->graph().push(lookup.placements[member.group], member.index,
                                                            static_cast<Direction>(direction ^ member.turn));
      change.placements[partition] = after;
      change.pushes[partition] = member.database->pushes(after, lookup.pushes[member.group]);
      change.sums[partition] =
          lookup.sums[partition] + change.pushes[partition] - lookup.pushes[member.group];
    }
  }
  // Applies `change` to `lookup`, and replaces `change` with its inverse.
  void exchange(Lookup& lookup, int tile, Change& change) const {
    for (int partition = 0; partition < kPartitions; ++partition) {
      const int group = members_[tile][partition].group;
      std::swap(lookup.placements[group], change.placements[partition]);
      std::swap(lookup.pushes[group], change.pushes[partition]);
    }
    std::swap(lookup.sums, change.sums);
  }

 private:
  struct Member {
    const TileDatabase* database = nullptr;
    std::uint8_t group = 0;
    std::uint8_t index = 0;
    // XOR with this maps a direction to its reflection.
    std::uint8_t turn = 0;
  };

  void addPartition(const TilePuzzle& puzzle, int partition);
  bool addReflection(const TilePuzzle& puzzle);
  [[nodiscard]] std::uint64_t bytes() const;

  int groupSize_;
  int groups_ = 0;
  // By tile, then partition.
  std::array<std::array<Member, kPartitions>, PlacementGraph::kMostCells> members_{};
  // For each cell, the cell that the second partition's databases see in its place.
  std::vector<int> images_;

  std::mutex mutex_;
  // This budget has no limit, since each search that uses the databases is charged for them.
  MemoryBudget memory_;
  std::vector<std::unique_ptr<PlacementGraph>> graphs_;
  std::vector<std::unique_ptr<TileDatabase>> databases_;
};

// The best databases that a shop's searches have so far, if any.
using SharedTileDatabases = std::shared_ptr<const AdditiveDatabases>;

}  // namespace heist
