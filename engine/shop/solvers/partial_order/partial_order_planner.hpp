#pragma once

#include <optional>
#include <vector>

#include "shop/solvers/partial_order/lead_path.hpp"
#include "shop/solvers/partial_order/refinement.hpp"
#include "shop/solvers/strategy.hpp"

namespace heist {

// The prover for roomy shops, in pushes or slides. For each cost in turn, it lists the lead's ways to its
// goal that the bound allows, and asks `Refinement` whether the furniture can make way. It stores no
// positions.
//
// The ways never come back to a spot. Every route has such a way at its core, once its loops are rubbed out,
// and `Refinement` puts a loop back where one is needed.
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
  bool mayFinish(Spot from, Lookahead::Met met, int spent);

  FloorPlan floor_;
  std::vector<Projection> projections_;
  CostPartition partition_;
  // In slides, which cross too many rows at once for the partition.
  std::optional<Lookahead> lookahead_;
  LeadPath path_;
  Refinement refinement_;
  std::uint64_t workPerSchedule_;
  bool isRefining_ = false;

  // The runs not yet tried, and where those for each length of path begin.
  std::vector<Run> runs_;
  std::vector<std::size_t> frames_;
};

}  // namespace heist
