#pragma once

#include <array>
#include <cstdint>
#include <vector>

#include "shop/model/flood_fill.hpp"
#include "support/memory.hpp"
#include "support/status.hpp"

namespace heist {

// For every placement of the lead and a few other pieces, the fewest pushes that meet their goals when the
// rest of the furniture is gone. The lead's own pushes count only if `paysForLead` is set. A lead with a door
// only has to reach the door.
//
// It is built backwards from the goals. For each placement of the other pieces, the lead's places are the
// bits of one word.
class PatternDatabase {
 public:
  // The entry for a placement that cannot reach the goal. Greater distances are capped at this too.
  static constexpr int kFarthest = 255;

  // Whether the lead's places fit one word.
  static bool suits(const Model& model);

  // No piece of `pattern` may be able to leave.
  PatternDatabase(const Model& model, std::vector<PieceIndex> pattern, bool paysForLead,
                  MemoryBudget& budget);

  // Builds a part, and adds to `work`. After `full`, another strategy that shares it may call it again.
  Status build(std::uint64_t& work);

  // An entry's index is the sum of each piece's spot times its stride. The lead's stride is the last.
  [[nodiscard]] const std::vector<std::uint32_t>& strides() const { return strides_; }
  [[nodiscard]] const std::uint8_t* entries() const { return entries_.data(); }

 private:
  using Places = std::uint64_t;
  struct Placement {
    // The places where the lead could stand that the search has not reached yet.
    Places unseen;
    // The lead's places in this layer and in the next.
    std::array<Places, 2> layer;
  };

  [[nodiscard]] std::uint32_t placements() const { return strides_.back(); }
  bool begin();
  void seed(std::uint32_t placement);
  void expand(std::uint32_t placement, std::uint64_t& work);
  void advanceSpots();

  const Model* model_;
  PieceFlood<std::uint64_t> lead_;
  std::vector<PieceIndex> pattern_;
  bool paysForLead_;
  MemoryBudget* budget_;
  std::vector<std::uint32_t> strides_;
  Buffer<std::uint8_t> entries_;

  std::array<std::uint32_t, 64> firstEntryOfBit_{};
  // By member of the pattern, then spot.
  std::vector<std::vector<Places>> blocked_;
  Buffer<Placement> table_;

  // The current placement, its members' spots, and the current layer. Layer -1 enters the goals.
  std::uint32_t next_ = 0;
  std::vector<Spot> at_;
  int depth_ = -1;
  bool grew_ = false;
};

}  // namespace heist
