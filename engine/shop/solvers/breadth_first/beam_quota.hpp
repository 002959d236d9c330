#pragma once

#include <algorithm>
#include <cstddef>
#include <utility>
#include <vector>

namespace heist {

// Which positions of a layer stay in a beam: those of the lowest ranks, with at most a quarter of the width
// for each spot of the lead. That keeps other ways in the beam when the likeliest is a dead end.
class BeamQuota {
 public:
  static constexpr int kRanks = 512;
  // Equal estimates are spread over so many ranks, by lot.
  static constexpr int kLots = 4;

  BeamQuota(int width, int spots) : width_(width), spots_(spots), tally_(std::size_t{kRanks} * spots) {}

  // For each position of the layer that is being filled.
  void note(int rank, int spot) { ++tally_[rank * spots_ + spot]; }

  void closeLayer() {
    places_ = std::exchange(tally_, std::vector<int>(tally_.size()));
    std::vector<int> leftOnSpot(spots_, width_ / 4 + 1);
    int left = width_;
    for (std::size_t index = 0; index < places_.size(); ++index) {
      int& leftHere = leftOnSpot[index % spots_];
      places_[index] = std::min({places_[index], left, leftHere});
      if (places_[index] > 0) worstKept_ = static_cast<int>(index) / spots_;
      left -= places_[index];
      leftHere -= places_[index];
    }
    if (left > 0) worstKept_ = kRanks;
  }

  // Ranks fall from layer to layer, so one that was well out of the last is not worth storing.
  [[nodiscard]] int worstWorthNoting() const { return worstKept_ + kLots; }
  // For each position of the layer that was last closed.
  bool admits(int rank, int spot) { return places_[rank * spots_ + spot]-- > 0; }

 private:
  int width_;
  int spots_;
  int worstKept_ = kRanks;
  // Both are by rank, then spot.
  std::vector<int> tally_;
  std::vector<int> places_;
};

}  // namespace heist
