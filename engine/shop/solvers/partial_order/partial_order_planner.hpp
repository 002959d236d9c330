#pragma once

#include <optional>
#include <vector>

#include "shop/solvers/partial_order/lead_path.hpp"
#include "shop/solvers/partial_order/refinement.hpp"
#include "shop/solvers/strategy.hpp"

namespace heist {

// The prover for roomy shops, in pushes or slides. For each cost in turn, it lists the lead's paths to its
// goal that the bound allows, and asks `Refinement` whether the furniture can make way. It stores no
// positions.
//
// The listed paths never return to a spot. No route is missed: erasing the loops from the lead's path in any
// route gives such a path, and `Refinement` puts a loop back where one is needed.
class PartialOrderPlanner final : public Strategy {
 public:
  static constexpr Guarantees kNeeds{
      .reversibleOnFloor = true, .monotone = true, .straightMoves = true, .knownGoalPieces = true};

  PartialOrderPlanner(const Model& model, MemoryBudget& budget, Findings& findings);

  static bool suits(const Model& model);
  Status step() override;

 private:
  void visitPath();
  void listRuns();
  bool mayFinish(Spot from, Lookahead::MetPieces met, int spent);

  FloorPlan floor_;
  std::vector<Projection> projections_;
  CostPartition partition_;
  // Used only for slides, which cross too many rows at once for the cost partition.
  std::optional<Lookahead> lookahead_;
  LeadPath path_;
  Refinement refinement_;
  std::uint64_t workPerSchedule_;
  bool isRefining_ = false;

  // A stack of the runs not yet tried. `frames_` has the index of the first for each length of path.
  std::vector<Run> runs_;
  std::vector<std::size_t> frames_;
};

}  // namespace heist
