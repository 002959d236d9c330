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

  // A lower bound. Each place ends with a piece of its own on it, and a move serves one piece, so the goal
  // pieces travel at least as far as in the cheapest matching. It is kNever if there is no matching.
  [[nodiscard]] int travel(PositionView position);
  // Goals for `Model::labelled`, from the matching that is cheapest once each pair's cost is raised at random
  // by up to `noise`.
  [[nodiscard]] Position goals(PositionView position, Random& random, int noise);
  // Nanoseconds for one matching, roughly.
  [[nodiscard]] std::uint64_t work() const { return work_; }

 private:
  struct Way {
    Spot goal = kNoSpot;
    // By spot.
    std::vector<int> costs;
    std::vector<int> pushes;
  };
  struct Group {
    std::vector<PieceIndex> members;
    int places = 0;
    // For each member, where the ways of its kind to the places begin in `ways_`.
    std::vector<int> firstWay;
  };

  const Model* model_;
  std::vector<Group> groups_;
  std::vector<Way> ways_;
  std::vector<PieceIndex> loners_;
  Assignment assignment_;
  std::uint64_t work_ = 0;
};

}  // namespace heist
