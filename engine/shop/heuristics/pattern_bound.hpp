#pragma once

#include <array>
#include <cstdint>
#include <memory>
#include <vector>

#include "shop/heuristics/heuristic.hpp"
#include "shop/heuristics/pattern_database.hpp"

namespace heist {

// A lower bound in pushes from additive pattern databases.
//
// A partition deals the furniture out to patterns. Leave out all but one pattern's pieces and the lead, and
// any route is still a route. Each push is counted by one database only, the lead's by the first, so their
// entries add up. The bound is the best of a few partitions.
class PatternBound final : public Heuristic {
 public:
  static constexpr Guarantees kNeeds{
      .reversibleOnFloor = true, .monotone = true, .singlePushes = true, .knownGoalPieces = true};

  struct Estimate {
    int bound;
    // Of all partitions. It is no bound, but tells more positions apart.
    int total;
  };

  // A pattern has at most `mostPlacings`.
  PatternBound(const Model& model, MemoryBudget& budget, std::uint32_t mostPlacings);

  Status build() override;
  int of(PositionView position, int enough) override;
  void focusOn(PositionView parent) override;
  int after(Move move, int /*enough*/) override { return estimateAfter(move).bound; }
  [[nodiscard]] Estimate estimateAfter(Move move) const;

 private:
  static constexpr int kPartitions = 3;
  struct Lookup {
    const std::uint8_t* entries = nullptr;
    int partition = 0;
    int leadStride = 0;
    // In the position in hand.
    int index = 0;
    int value = 0;
  };
  struct Member {
    int lookup = -1;
    int stride = 0;
  };

  void deal(int partition, std::vector<PieceIndex> pieces, std::uint32_t mostPlacings, MemoryBudget& budget);

  const Model* model_;
  std::vector<PatternDatabase> databases_;
  int built_ = 0;
  PositionView parent_;
  std::vector<Lookup> lookups_;
  // By piece, then partition.
  std::vector<std::array<Member, kPartitions>> members_;
  std::array<int, kPartitions> sums_{};
};

// Lets the strategies of one shop use the same databases, which last while any of them does.
class SharedPatterns {
 public:
  [[nodiscard]] std::shared_ptr<PatternBound> get(const Model& model, MemoryBudget& budget) const;

 private:
  std::shared_ptr<std::weak_ptr<PatternBound>> inUse_ = std::make_shared<std::weak_ptr<PatternBound>>();
};

}  // namespace heist
