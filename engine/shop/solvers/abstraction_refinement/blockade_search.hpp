#pragma once

#include <cstdint>
#include <optional>
#include <set>
#include <vector>

#include "shop/model/floor_plan.hpp"
#include "shop/solvers/abstraction_refinement/probe.hpp"
#include "shop/solvers/strategy.hpp"

namespace heist {

// Taking furniture away never makes a shop harder, so a subset that cannot be solved proves the whole
// impossible.
//
// Subsets grow from the lead alone, or with doors from each piece that must leave. When one has a route, any
// blockade that holds it also holds a piece which that route runs into, or one that adds to the goal, so only
// those are added. The first blockade found is then thinned until each of its pieces is needed.
class BlockadeSearch final : public Strategy {
 public:
  static constexpr Guarantees kNeeds{.reversibleOnFloor = true, .monotone = true};

  BlockadeSearch(const Model& model, MemoryBudget& budget, Findings& findings);

  // It goes on after the shop is known to be impossible, to find the reason.
  Status step() override;

 private:
  // Rising.
  using Subset = std::vector<PieceIndex>;
  struct Candidate {
    Subset pieces;
    // How hard it was to get past the subset that this one grew from.
    std::uint32_t difficulty = 0;
    int tries = 0;
  };

  [[nodiscard]] Subset jammed() const;
  void addCandidate(Subset pieces, std::uint32_t difficulty);
  bool chooseProbe();
  void startProbe();
  void widen();
  void recordBlockade(Subset pieces);
  void conclude(Probe::Verdict verdict);

  FloorPlan floor_;
  std::vector<Candidate> candidates_;
  std::set<Subset> known_;
  Candidate probed_;
  std::optional<Probe> probe_;
  int probes_ = 0;
  bool probedWhole_ = false;

  // The smallest subset known to be impossible, and those of its pieces that may yet be spared.
  std::optional<Subset> blockade_;
  Subset untested_;
};

}  // namespace heist
