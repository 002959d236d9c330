#pragma once

#include <cstdint>
#include <optional>

#include "shop/model/model.hpp"

namespace heist {

// Tells a beam search which positions to prefer. No proof depends on it. Its methods add to `work`.
class Ranking {
 public:
  static constexpr int kWorstScore = (1 << 14) - 1;

  struct Focus {
    // The pieces that are worth moving.
    PieceSet movers = allPieces();
    // The scores so far were for another task, and their positions are to be dropped.
    bool startsAfresh = false;
  };
  struct Rank {
    // From 0 for the best to kWorstScore, or kNever to drop the position.
    int score = 0;
    // Scores are compared only within a partition.
    int partition = 0;
  };

  virtual ~Ranking() = default;

  // Chooses the parent whose children are ranked next. Returns nothing if memory has run out.
  virtual std::optional<Focus> focusOn(PositionView parent, std::uint64_t& work) = 0;
  // The child is of use only if it can reach the goal for less than `spare`.
  virtual Rank rankAfter(Move move, PositionView child, int spare, std::uint64_t& work) = 0;

  // Partitions that are nearer to the goal get more of the search.
  [[nodiscard]] virtual int distanceOf(int /*partition*/) const { return 0; }
  // The size of the tables that grow with the search.
  [[nodiscard]] virtual std::uint64_t bytes() const { return 0; }
};

}  // namespace heist
