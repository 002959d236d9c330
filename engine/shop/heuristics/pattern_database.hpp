#pragma once

#include <array>
#include <cstdint>
#include <vector>

#include "shop/model/flood_fill.hpp"
#include "support/memory.hpp"
#include "support/status.hpp"

namespace heist {

// For every placing of the lead and a few other pieces, the fewest pushes that meet their goals with the rest
// of the furniture gone. The lead's own pushes count only in a database that `paysForLead`. A lead with a
// door has only to reach it.
//
// It is built backwards from the goals, with the lead's places as the bits of one word for each placing of
// the others.
class PatternDatabase {
 public:
  // What an entry holds if there is no way, and no way is taken to be longer.
  static constexpr int kFarthest = 255;

  // The lead's places fit a word.
  static bool suits(const Model& model);

  // None of `pattern` can leave.
  PatternDatabase(const Model& model, std::vector<PieceIndex> pattern, bool paysForLead,
                  MemoryBudget& budget);

  // Adds to `work`. After `full` it may be tried again, as another strategy that shares it will.
  Status build(std::uint64_t& work);

  // An entry's index is the sum of each spot times its stride. The lead's comes after those of the pattern.
  [[nodiscard]] const std::vector<std::uint32_t>& strides() const { return strides_; }
  [[nodiscard]] const std::uint8_t* entries() const { return entries_.data(); }

 private:
  using Places = std::uint64_t;
  struct Placing {
    // Where the lead could stand and has not been yet.
    Places unseen;
    // Where it is in this layer, and in the next.
    std::array<Places, 2> layer;
  };

  [[nodiscard]] std::uint32_t placings() const { return strides_.back(); }
  bool begin();
  void seed(std::uint32_t placing);
  void expand(std::uint32_t placing, std::uint64_t& work);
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
  Buffer<Placing> table_;

  // The placing in hand, with its members' spots, and its layer. The goals are sown in layer -1.
  std::uint32_t next_ = 0;
  std::vector<Spot> at_;
  int depth_ = -1;
  bool grew_ = false;
};

}  // namespace heist
