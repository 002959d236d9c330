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
// Subsets grow from the lead alone, or with doors from each piece that must leave. If a subset has a route,
// any blockade that contains the subset also contains a piece which that route runs into, or a piece that is
// away from its goal. So only those pieces are added. Pieces are then removed from the first blockade that is
// found, until each of the rest is needed.
class BlockadeSearch final : public Strategy {
 public:
  static constexpr Guarantees kNeeds{.reversibleOnFloor = true, .monotone = true};

  BlockadeSearch(const Model& model, MemoryBudget& budget, Findings& findings);

  // It goes on after the shop is known to be impossible, to find the reason.
  Status step() override;

 private:
  // The pieces are in rising order.
  using Subset = std::vector<PieceIndex>;
  struct OpenSubset {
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
  std::vector<OpenSubset> candidates_;
  std::set<Subset> known_;
  OpenSubset probed_;
  std::optional<Probe> probe_;
  int probes_ = 0;
  bool probedWhole_ = false;

  // The smallest subset known to be impossible, and those of its pieces that may still prove unnecessary.
  std::optional<Subset> blockade_;
  Subset untested_;
};

}  // namespace heist
