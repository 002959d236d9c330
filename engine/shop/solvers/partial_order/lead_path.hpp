#pragma once

#include <vector>

#include "shop/solvers/partial_order/cost_partition.hpp"
#include "shop/solvers/partial_order/lookahead.hpp"
#include "shop/solvers/partial_order/projection.hpp"

namespace heist {

// A path of the lead across an empty floor, which grows and shrinks at its end. It keeps a lower bound on
// every route in which the lead starts with that path. The bound is the sum of the lead's runs, what each
// piece needs to dodge them, and the CostPartition's bound on the rest.
class LeadPath {
 public:
  LeadPath(const Model& model, const FloorPlan& floor, std::vector<Projection>& projections,
           const CostPartition& partition);

  [[nodiscard]] const std::vector<Run>& runs() const { return runs_; }
  [[nodiscard]] Spot end() const;
  // The least distance from the goal that the lead has had so far.
  [[nodiscard]] int level() const { return marks_.back().level; }
  [[nodiscard]] int bound() const;
  // `costSoFar` is the bound without the rest of the way. `met` is the pieces that the path has run into.
  [[nodiscard]] int costSoFar() const;
  [[nodiscard]] Lookahead::MetPieces met() const;
  [[nodiscard]] bool visits(Spot spot) const { return visited_[spot]; }

  void extend(Run run);
  void retract();

 private:
  struct Touched {
    PieceIndex piece;
    Projection::Reach reach;
  };
  // The state after each run: its pieces are those of `touched_` from `first` to the next mark.
  struct Mark {
    int first;
    int level;
  };

  const Model* model_;
  const FloorPlan* floor_;
  std::vector<Projection>* projections_;
  const CostPartition* partition_;
  // What the goal pieces other than the lead must travel.
  std::vector<int> travel_;
  int totalTravel_ = 0;
  std::vector<Run> runs_;
  std::array<bool, kMostSpots> visited_{};
  std::vector<Touched> touched_;
  std::vector<Mark> marks_;
};

}  // namespace heist
