#pragma once

#include <array>
#include <cstdint>
#include <span>
#include <vector>

#include "shop/model/flood_fill.hpp"
#include "shop/model/floor_plan.hpp"

namespace heist {

// What it would cost one piece to keep clear of each of the lead's runs if there were no other furniture.
// Between its runs the lead is not an obstacle, since it might step aside and come back.
//
// The piece's spots are the bits of an 8 by 8 window around its start, so a search over them takes a few
// shifts. A piece that leaves the window or the shop is treated as safe from then on, and costs are capped at
// kLevels. Both simplifications can only lower the cost.
class Projection {
 public:
  static constexpr int kLevels = 6;
  using Places = std::uint64_t;
  // For each cost, the spots that the piece can reach at that cost or less.
  using Levels = std::array<Places, kLevels>;

  // Where the piece can be after the lead's runs so far.
  struct Reach {
    Levels within{};
    int escapeCost = kLevels;

    [[nodiscard]] int cost() const;
  };

  Projection(const Model& model, PieceIndex piece);
  static std::vector<Projection> forEachPiece(const Model& model);

  [[nodiscard]] const Reach& untouched() const { return untouched_; }
  [[nodiscard]] Reach after(Reach reach, Run leadRun);
  // What it costs to get clear of the lead at one spot.
  [[nodiscard]] int costToClear(Spot leadSpot);

  // Works out `costFrom` for a whole path of the lead.
  void foresee(std::span<const Run> leadPath);
  // The least further cost for a piece that is on `spot` at this time or earlier. Time is the number of runs
  // that the lead has made, and the cost never rises with it.
  [[nodiscard]] int costFrom(Spot spot, int time) const {
    const Places bit = flood_.only(spot);
    int cost = 0;
    for (const Places safe : safe_[time]) cost += (safe & bit) != bit ? 1 : 0;
    return cost;
  }

 private:
  Places blockedBy(Spot leadSpot);
  Places sweptBy(Run leadRun);
  [[nodiscard]] Places spread(Places spots) const {
    return flood_.spread(spots, ~Places{0}, model_->count());
  }
  void spread(Reach& reach) const;

  const Model* model_;
  PieceFlood<Places> flood_;
  // The spots from which one run can leave the window.
  Places escapes_;
  Reach untouched_;
  // By the lead's spot, filled on demand.
  std::vector<Places> blocked_;
  // For each time and cost, the spots from which that cost is enough to dodge the rest of the lead's path.
  std::vector<Levels> safe_;
};

}  // namespace heist
