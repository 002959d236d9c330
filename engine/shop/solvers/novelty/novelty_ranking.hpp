#pragma once

#include <array>
#include <cstdint>
#include <vector>

#include "shop/solvers/beam/ranking.hpp"
#include "support/memory.hpp"

namespace heist {

// Count-based novelty. It counts how often each pair of pieces has been seen on each pair of spots, and a
// position scores the sum of 1 / (1 + count) over its pairs. Single cells are left out, as they only pass the
// holes along.
//
// Positions fall into partitions that are counted apart: by the lead's spot, or with several goal pieces by
// how far those have to go. So any progress makes everything new again.
class NoveltyRanking final : public Ranking {
 public:
  NoveltyRanking(const Model& model, MemoryBudget& budget, std::uint64_t seed);

  // Counts the position too.
  std::optional<Focus> focusOn(PositionView position, std::uint64_t& work) override;
  Rank rankAfter(Move move, PositionView child, int spare, std::uint64_t& work) override;
  // In pushes, on an empty floor.
  [[nodiscard]] int distanceOf(int partition) const override;
  [[nodiscard]] std::uint64_t bytes() const override { return bytes_; }

 private:
  // More would cost too much for each position, so then only those nearest to the lead are watched.
  static constexpr int kMostWatched = 18;

  using Codes = std::array<std::uint32_t, kMostWatched>;

  [[nodiscard]] int partitionOf(PositionView position) const;
  void watchNearest(PositionView position);
  [[nodiscard]] float scoreOf(const float* shares, const Codes& codes) const;

  const Model* model_;
  MemoryBudget* budget_;
  bool byLeadSpot_;
  // Those that can be watched, with the watched ones first.
  std::vector<PieceIndex> pieces_;
  int watched_ = 0;
  // A pair's counter is at the XOR of two codes. They are by piece, then spot.
  std::vector<std::vector<std::uint32_t>> codes_;
  std::uint32_t counters_ = 0;
  // By partition, 1 / (1 + count) for each pair.
  std::vector<Buffer<float>> shares_;
  std::uint64_t bytes_ = 0;

  // The position in hand. By piece, its index among the watched, or -1.
  int partition_ = 0;
  float score_ = 0;
  Codes inHand_{};
  std::vector<int> watchedAs_;
};

}  // namespace heist
