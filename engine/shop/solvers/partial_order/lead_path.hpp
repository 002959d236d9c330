#pragma once

#include <vector>

#include "shop/solvers/partial_order/cost_partition.hpp"
#include "shop/solvers/partial_order/lookahead.hpp"
#include "shop/solvers/partial_order/projection.hpp"

namespace heist {

// A path of the lead across an empty floor that grows and shrinks at its end, with a lower bound on every
// route in which the lead starts out that way: its runs, what each piece needs to dodge them, and the charges
// still to come.
class LeadPath {
 public:
  LeadPath(const Model& model, const FloorPlan& floor, std::vector<Projection>& projections,
           const CostPartition& partition);

  [[nodiscard]] const std::vector<Run>& runs() const { return runs_; }
  [[nodiscard]] Spot end() const;
  // The nearest that it has been to the goal.
  [[nodiscard]] int level() const { return marks_.back().level; }
  [[nodiscard]] int bound() const;
  // The bound without what is still to come, and the pieces that it has run into.
  [[nodiscard]] int costSoFar() const;
  [[nodiscard]] Lookahead::Met met() const;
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
