#pragma once

#include <array>
#include <cstdint>
#include <vector>

#include "shop/model/position_store.hpp"
#include "shop/model/robot_slides.hpp"
#include "shop/solvers/strategy.hpp"
#include "shop/solvers/symbolic_a_star/closed_log.hpp"

namespace heist {

// A* for robots, on sets of positions. A placement says where all robots but the lead are, and holds the set
// of the lead's spots that have been seen with it. When another robot slides, nearly the whole set goes to
// one new placement, for one look-up. Only the spots where the lead would stop that robot go to other
// placements.
//
// A position's layer is its cost so far, plus the lead's travel if it could stop anywhere. That travel is a
// lower bound, and one slide changes it by at most 1. So a slide of the lead stays in its layer or goes one
// or two layers on, and any other robot's slide goes one layer on. Each layer is first closed under the
// slides that stay in it, and then expanded by the other robots' slides. A position is therefore closed in
// the layer of its least cost, and until a goal is closed, no route costs less than the current layer. The
// proof never takes a slide back or a robot away, so it holds on ice.
class SymbolicAStar final : public Strategy {
 public:
  static constexpr Guarantees kNeeds{.robots = true};

  // The goal must name a robot.
  SymbolicAStar(const Model& model, MemoryBudget& budget, Findings& findings);

  Status step() override;

 private:
  // A lead with more spots than a set holds has several pages of them. Page p of placement i is number
  // `i * pages_ + p`.
  using Set = ClosedLog::Set;
  static constexpr int kPageSpots = ClosedLog::kSpotsPerSet;
  using Pages = std::array<Set, kMostCells / kPageSpots>;

  // One cache line. A spot that is both seen and open is in the next layer to be closed. One that is only
  // open is in the layer after that, unless a cheaper way to it is found first.
  struct Marks {
    Set seen;
    Set open;
  };
  // A set of the lead's spots that another robot's slide carries to a new placement.
  struct Transfer {
    Set spots;
    int page;
    std::uint32_t target;
  };

  Status begin();
  void nextLayer();
  Status closeSome();
  void close(PositionId id);
  void offerIfSolved(PositionId id, int page, const Set& spots);
  Status expandSome();
  void listTransfers(std::size_t entry);
  void addPlacement();
  void open(PositionId id, Marks& marks, const Set& spots);

  [[nodiscard]] CellLines cellsOf(PositionView spots) const;
  [[nodiscard]] bool wasClosed(PositionView position, int cost) const;
  [[nodiscard]] int takeBack(Position& position, int cost) const;
  [[nodiscard]] Route routeTo(Position position) const;

  // Positions here have the robots in this order, with the lead last.
  std::vector<PieceIndex> robots_;
  std::vector<const Kind*> kinds_;
  std::vector<RobotSlides> slides_;
  int lead_;
  int pages_;
  // The lead's travel from each spot. It is 0 everywhere if a spare robot may fill the lead's place.
  std::vector<int> travel_;
  Pages homes_{};

  PositionStore placements_;
  BlockList<Marks, 10> marks_;
  // A bit for each placement that has open spots.
  BlockList<std::uint64_t, 8> waiting_;
  bool anyWaiting_ = false;
  ClosedLog log_;

  int firstLayer_ = 0;
  int layer_ = 0;
  // While `isClosing_`, `next_` is the next word of `waiting_`. Afterwards it is the next log entry to
  // expand.
  bool isClosing_ = true;
  std::size_t next_ = 0;

  // The current batch.
  std::vector<PositionStore::Child> children_;
  std::vector<Transfer> transfers_;
  // Writing to this keeps the compiler from removing the loads that prefetch a batch's marks.
  std::uint64_t fetched_ = 0;
};

}  // namespace heist
