#pragma once

#include <cstdint>
#include <vector>

#include "shop/model/model.hpp"
#include "support/assignment.hpp"
#include "support/random.hpp"

namespace heist {

// Matches the places of each group with its pieces.
class GroupMatching {
 public:
  // The model must have all of its shop's pieces.
  explicit GroupMatching(const Model& model);

  static bool suits(const Model& model);

  // A lower bound on the cost. Each place needs a piece of its own, and a step moves one piece, so the pieces
  // travel at least as far as in the cheapest matching. It is kNever if there is no matching.
  [[nodiscard]] int travel(PositionView position);
  // Goals for `Model::labelled`, from the matching that is cheapest once each pair's cost is raised at random
  // by up to `noise`.
  [[nodiscard]] Position goals(PositionView position, Random& random, int noise);
  // Nanoseconds for one matching, roughly.
  [[nodiscard]] std::uint64_t work() const { return work_; }

 private:
  struct GoalDistances {
    Spot goal = kNoSpot;
    // The cost and the pushes from each spot to `goal`.
    std::vector<int> costs;
    std::vector<int> pushes;
  };
  struct Group {
    std::vector<PieceIndex> members;
    int places = 0;
    // For each member, the index in `ways_` of its kind's entry for the first place.
    std::vector<int> firstWay;
  };

  const Model* model_;
  std::vector<Group> groups_;
  std::vector<GoalDistances> ways_;
  std::vector<PieceIndex> ungrouped_;
  Assignment assignment_;
  std::uint64_t work_ = 0;
};

}  // namespace heist
