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
// A partition splits the furniture into patterns. Any route is still a route when all pieces are removed but
// the lead and those of one pattern. Each push is counted by only one database, and the lead's pushes by the
// first, so the entries of one partition can be added. The bound is the greatest sum among the partitions.
class PatternBound final : public Heuristic {
 public:
  static constexpr Guarantees kNeeds{
      .reversibleOnFloor = true, .monotone = true, .singlePushes = true, .knownGoalPieces = true};

  struct Estimate {
    int bound;
    // The sum over all partitions. It is not a lower bound, but it ranks positions more finely.
    int total;
  };

  // No pattern has more than `mostPlacements` placements of its pieces.
  PatternBound(const Model& model, MemoryBudget& budget, std::uint32_t mostPlacements);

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
    // The index and the value of the entry for the position that was given to `focusOn`.
    int index = 0;
    int value = 0;
  };
  struct Member {
    int lookup = -1;
    int stride = 0;
  };

  void addPartition(int partition, std::vector<PieceIndex> pieces, std::uint32_t mostPlacements,
                    MemoryBudget& budget);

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
