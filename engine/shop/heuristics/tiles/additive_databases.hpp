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
// The groups of one partition share no tile, so their databases count different pushes, and the sum is a
// lower bound. So is the greater of the two sums. Where reflection in a diagonal keeps the floor and the
// blank's goal, it turns routes into routes of the same length, and the second partition is the first one's
// image and reads its databases.
//
// A tile is known by the cell of its goal. So the databases depend only on the floor and the blank's goal,
// and are kept between searches. They follow a push in a few nanoseconds, which a Heuristic's positions do
// not allow.
class AdditiveDatabases {
 public:
  using Placement = PlacementGraph::Placement;
  static constexpr int kPartitions = 2;
  static constexpr int kMostGroups = 18;

  // Of each partition.
  struct Sums : std::array<std::int16_t, kPartitions> {
    [[nodiscard]] int bound() const { return std::max(front(), back()); }
  };
  // A position, as each group of both partitions sees it.
  struct Lookup {
    std::array<Placement, kMostGroups> placements;
    std::array<std::uint8_t, kMostGroups> pushes;
    Sums sums;
  };
  // What a push alters in that.
  struct Change {
    std::array<Placement, kPartitions> placements;
    std::array<std::uint8_t, kPartitions> pushes;
    Sums sums;
  };

  // The largest with no more than so many placements of a group, and within half of the budget, which is
  // charged for them. They may be built already. Null if there are none but those in hand.
  static std::shared_ptr<AdditiveDatabases> open(const TilePuzzle& puzzle, double mostPlacements,
                                                 const AdditiveDatabases* inHand, MemoryBudget& budget);

  AdditiveDatabases(const TilePuzzle& puzzle, int groupSize);

  // Searches on several threads may share the building. The rest may be called once it is `done`.
  Status build();

  // The tiles' cells and their goals, without the blank's.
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
  // Makes the change, and leaves in it what takes it back.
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
    // What reflection does to a direction, by exclusive or.
    std::uint8_t turn = 0;
  };

  void addPartition(const TilePuzzle& puzzle, int partition);
  bool addReflection(const TilePuzzle& puzzle);
  [[nodiscard]] std::uint64_t bytes() const;

  int groupSize_;
  int groups_ = 0;
  // By tile, then partition.
  std::array<std::array<Member, kPartitions>, PlacementGraph::kMostCells> members_{};
  // By cell, where the second partition's databases see it.
  std::vector<int> images_;

  std::mutex mutex_;
  // Has no limit, as each search that uses the databases is charged for them.
  MemoryBudget memory_;
  std::vector<std::unique_ptr<PlacementGraph>> graphs_;
  std::vector<std::unique_ptr<TileDatabase>> databases_;
};

// The best that a shop's searches have so far, if any.
using SharedTileDatabases = std::shared_ptr<const AdditiveDatabases>;

}  // namespace heist
