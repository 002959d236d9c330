#pragma once

#include <array>
#include <cstdint>
#include <vector>

#include "shop/solvers/beam/ranking.hpp"
#include "support/memory.hpp"

namespace heist {

// Count-based novelty. It counts how often each pair of pieces has been seen on each pair of spots, and a
// position scores the sum of 1 / (1 + count) over its pairs. Single-cell pieces are usually left out, as
// their moves only shift the empty cells around.
//
// Positions fall into partitions that have separate counts: by the lead's spot, or with several goal pieces
// by their total distance from the goal. So after any progress, every pair is novel again.
class NoveltyRanking final : public Ranking {
 public:
  NoveltyRanking(const Model& model, MemoryBudget& budget, std::uint64_t seed);

  // It also adds the position's pairs to the counts.
  std::optional<Focus> focusOn(PositionView position, std::uint64_t& work) override;
  Rank rankAfter(Move move, PositionView child, int spare, std::uint64_t& work) override;
  // The distance is in pushes, on an empty floor.
  [[nodiscard]] int distanceOf(int partition) const override;
  [[nodiscard]] std::uint64_t bytes() const override { return bytes_; }

 private:
  // Counting the pairs of more pieces would be too slow, so only this many nearest to the lead are watched.
  static constexpr int kMostWatched = 18;

  using Codes = std::array<std::uint32_t, kMostWatched>;

  [[nodiscard]] int partitionOf(PositionView position) const;
  void watchNearest(PositionView position);
  [[nodiscard]] float scoreOf(const float* shares, const Codes& codes) const;

  const Model* model_;
  MemoryBudget* budget_;
  bool byLeadSpot_;
  // The pieces that can be watched, with the watched ones first.
  std::vector<PieceIndex> pieces_;
  int watched_ = 0;
  // A code for each piece and spot. The index of a pair's counter is the XOR of its two codes.
  std::vector<std::vector<std::uint32_t>> codes_;
  std::uint32_t counters_ = 0;
  // By partition, 1 / (1 + count) for each pair.
  std::vector<Buffer<float>> shares_;
  std::uint64_t bytes_ = 0;

  // The current position. `watchedAs_` has each piece's index among the watched pieces, or -1.
  int partition_ = 0;
  float score_ = 0;
  Codes parentCodes_{};
  std::vector<int> watchedAs_;
};

}  // namespace heist
