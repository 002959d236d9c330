#pragma once

#include <array>
#include <cstdint>
#include <span>
#include <vector>

#include "shop/solvers/partial_order/lookahead.hpp"
#include "shop/solvers/partial_order/projection.hpp"
#include "shop/solvers/partial_order/schedule.hpp"

namespace heist {

// Decides whether the furniture can make way for one given path of the lead within a budget.
//
// It searches schedules, depth first. A piece gets a further run only when a threat or its goal forces one.
// So furniture that is in nobody's way never moves, and independent runs are never tried in different orders.
// No route is missed: for any legal route, one branch at each choice keeps the schedule a part of that route.
class Refinement {
 public:
  enum class Verdict : std::uint8_t { open, possible, impossible };

  Refinement(const Model& model, const FloorPlan& floor, std::vector<Projection>& projections);

  // The budget counts the lead's runs too.
  void begin(std::span<const Run> leadPath, int budget);
  // Visits one schedule.
  Verdict step();
  // The route that was found. The verdict must be `possible`.
  [[nodiscard]] Route route() const { return schedule_.route(); }

 private:
  using MetPieces = Lookahead::MetPieces;
  // A run for a piece that must move. `own` is the least that the piece then costs, and `disturbed` counts
  // the unmoved pieces in the run's way.
  struct Option {
    Run run;
    int own;
    int disturbed;
  };
  struct Need {
    PieceIndex piece;
    int firstOption;
    int endOption;
    int least;
  };
  // A detour that the lead has begun in order to let `intruder` pass. It must end back on `home`.
  struct Loop {
    int intruder = kNoEvent;
    int firstEvent = 0;
    Spot home = 0;

    [[nodiscard]] bool isOpen() const { return intruder != kNoEvent; }
  };
  // A run that ends `stay`, or else an order for two events.
  struct Choice {
    int stay = kNoEvent;
    Run run{};
    int first = 0;
    int second = 0;
    Loop loop{};
    // No more than this will be left of the budget, once every need is met.
    int slack = 0;
  };

  Verdict branch(const Loop& loop, int slack);
  int measureSlack(const Loop& loop, bool mayLoop);
  void offerOrder(int first, int second, int slack);
  void offerLoopRuns(int stay, const Loop& loop, int slack);
  void offerResolutions(Schedule::Threat threat, int slack);
  void offerRuns(int slack);
  [[nodiscard]] int runsBetween(Spot from, Spot to) const;
  void findNeeds();
  const std::vector<std::array<MetPieces, 4>>& startersMetBy(PieceIndex piece);
  void listOptions(Need& need, int slack, MetPieces& counted);
  [[nodiscard]] int latestTimeBefore(Events later) const;
  Projection& projection(PieceIndex piece);
  Loop take(const Choice& choice);

  const Model* model_;
  const FloorPlan* floor_;
  std::vector<Projection>* projections_;
  Schedule schedule_;

  std::span<const Run> leadPath_;
  Events leadEvents_ = 0;
  // Whether the lead is the only goal piece. If so, every other event comes before its last run.
  bool leadEnds_;
  int budget_ = 0;
  PieceSet foreseen_;
  // By piece, spot and direction: the pieces that start in the way of that push. Filled on first use.
  std::vector<std::vector<std::array<MetPieces, 4>>> startersMet_;

  bool atRoot_ = false;
  // A stack of the choices not yet tried. `frames_` has the index of the first for each open schedule.
  std::vector<Choice> choices_;
  std::vector<std::size_t> frames_;
  std::vector<Need> needs_;
  std::vector<Option> options_;
};

}  // namespace heist
