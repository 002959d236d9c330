#include "shop/solvers/partial_order/refinement.hpp"

#include <algorithm>
#include <utility>

namespace heist {

Refinement::Refinement(const Model& model, const FloorPlan& floor, std::vector<Projection>& projections)
    : model_(&model),
      floor_(&floor),
      projections_(&projections),
      schedule_(model, floor),
      leadEnds_(model.goalPieces().size() == 1),
      startersMet_(model.pieces()) {}

void Refinement::begin(std::span<const Run> leadPath, int budget) {
  leadPath_ = leadPath;
  schedule_.clear();
  budget_ = budget;
  foreseen_.reset();
  choices_.clear();
  frames_.clear();
  leadEvents_ = 0;
  for (const Run run : leadPath)
    leadEvents_ |= bitAt<Events>(schedule_.add(schedule_.lastStayIndex(model_->lead()), run));
  atRoot_ = true;
}

Projection& Refinement::projection(PieceIndex piece) {
  if (!foreseen_[piece]) (*projections_)[piece].foresee(leadPath_);
  foreseen_[piece] = true;
  return (*projections_)[piece];
}

// The lead's events are numbered in order, so the first of them that is later gives the time.
int Refinement::latestTimeBefore(Events later) const {
  Events fromLead = later & leadEvents_;
  for (later &= ~leadEvents_; later != 0;) fromLead |= schedule_.after(takeLowest(later)) & leadEvents_;
  return std::min(std::countr_zero(fromLead), sizeOf(leadPath_) - (leadEnds_ ? 1 : 0));
}

void Refinement::findNeeds() {
  needs_.clear();
  options_.clear();
  for (const PieceIndex piece : schedule_.involved()) {
    const Schedule::Stay& stay = schedule_.lastStay(piece);
    const Events unsettled = stay.intruders & ~schedule_.before(stay.arrival);
    const bool evicted = (unsettled & schedule_.after(stay.arrival)) != 0;
    if (evicted && piece != model_->lead()) needs_.push_back({piece, 0, 0, 0});
  }
  for (const PieceIndex piece : model_->goalPieces()) {
    if (piece == model_->lead() || model_->kind(piece).costToGoal[schedule_.lastStay(piece).spot] == 0)
      continue;
    if (std::ranges::find(needs_, piece, &Need::piece) == needs_.end()) needs_.push_back({piece, 0, 0, 0});
  }
}

const std::vector<std::array<Refinement::MetPieces, 4>>& Refinement::startersMetBy(PieceIndex piece) {
  std::vector<std::array<MetPieces, 4>>& met = startersMet_[piece];
  const Kind& kind = model_->kind(piece);
  for (Spot spot = met.size(); spot < kind.spots(); ++spot) {
    met.emplace_back();
    for (const Direction direction : kDirections) {
      if (kind.next[spot][direction] == kNoSpot) continue;
      kind.forCellsEntered(spot, direction, [&](int cell) {
        if (floor_->starter(cell) != kNoPiece)
          met[spot][direction] |= Lookahead::bitOf(floor_->starter(cell));
      });
    }
  }
  return met;
}

// Lists the runs that cost at most `slack` more than 1. A piece that has not moved yet must move if it is in
// a run's way. Each such piece is counted for one need only, so the needs' costs can be added.
void Refinement::listOptions(Need& need, int slack, MetPieces& counted) {
  const PieceIndex piece = need.piece;
  const Kind& kind = model_->kind(piece);
  const Schedule::Stay& stay = schedule_.lastStay(piece);
  const Events evictors = stay.intruders & schedule_.after(stay.arrival);
  const int latest = latestTimeBefore(evictors);
  const Projection& projected = projection(piece);
  const auto& startersMet = startersMetBy(piece);
  const bool slides = model_->count() == Count::slides;
  MetPieces allMet = 0;
  int leastOwn = kNever;
  need.least = kNever;
  need.firstOption = sizeOf(options_);
  for (const Direction direction : kDirections) {
    MetPieces met = 0;
    for (Spot to = stay.spot; kind.next[to][direction] != kNoSpot && (slides || to == stay.spot);) {
      met |= startersMet[to][direction] & ~counted;
      to = kind.next[to][direction];
      const int disturbed = std::popcount(met);
      if (disturbed > slack) break;
      int further = std::max(projected.costFrom(to, latest), kind.costToGoal[to]);
      if (further == 0) {
        Events intruders = 0;
        floor_->forCellsUnder(piece, to, [&](int cell) { intruders |= schedule_.entering(cell); });
        further = (intruders & evictors) != 0 ? 1 : 0;
      }
      if (further + disturbed > slack) continue;
      options_.push_back({{stay.spot, to, direction}, 1 + further, disturbed});
      allMet |= met;
      leastOwn = std::min(leastOwn, 1 + further);
      need.least = std::min(need.least, 1 + further + disturbed);
    }
  }
  need.endOption = sizeOf(options_);
  if (need.least > leastOwn) {
    counted |= allMet;
    return;
  }
  // The disturbed pieces would not raise this need's cost, so they are left for a later need to count.
  for (int index = need.firstOption; index < need.endOption; ++index) options_[index].disturbed = 0;
}

int Refinement::runsBetween(Spot from, Spot to) const {
  const Place here = model_->place(model_->lead(), from);
  const Place there = model_->place(model_->lead(), to);
  const int longest = model_->count() == Count::slides ? 1 : kMostSide;
  return std::min(std::abs(here.row - there.row), longest) +
         std::min(std::abs(here.column - there.column), longest);
}

// What is left of the budget once every need is met; negative if the schedule leads nowhere.
int Refinement::measureSlack(const Loop& loop, bool mayLoop) {
  const int latest = schedule_.events() - 1;
  if (!schedule_.propagate(mayLoop, loop.isOpen() ? latest : kNoEvent)) return -1;
  findNeeds();
  int slack = budget_ - schedule_.events() - sizeOf(needs_);
  if (loop.isOpen()) slack -= runsBetween(schedule_.stay(latest).spot, loop.home);
  MetPieces counted = Lookahead::bitOf(model_->lead());
  for (const PieceIndex piece : schedule_.involved())
    counted |= schedule_.lastStay(piece).arrival != kNoEvent ? Lookahead::bitOf(piece) : 0;
  for (const Need& need : needs_) counted |= Lookahead::bitOf(need.piece);
  for (Need& need : needs_) {
    if (slack < 0) break;
    listOptions(need, slack, counted);
    slack -= need.least - 1;
  }
  return slack;
}

void Refinement::offerOrder(int first, int second, int slack) {
  choices_.push_back({.first = first, .second = second, .slack = slack});
}

void Refinement::offerLoopRuns(int stay, const Loop& loop, int slack) {
  const Spot from = schedule_.stay(stay).spot;
  floor_->forRuns(model_->lead(), from, [&](Run run) {
    if (!model_->kind(model_->lead()).isOnFloor(run.to)) return;
    // The loop never revisits a spot. A loop within it is added later, if a threat calls for one.
    for (int event = loop.firstEvent; event < schedule_.events(); ++event) {
      if (schedule_.stay(event).spot == run.to) return;
    }
    const int detour = 1 + runsBetween(run.to, loop.home) - runsBetween(from, loop.home);
    if (detour <= slack)
      choices_.push_back({.stay = stay, .run = run, .loop = loop, .slack = slack - detour});
  });
}

void Refinement::offerResolutions(Schedule::Threat threat, int slack) {
  const Schedule::Stay& stay = schedule_.stay(threat.stay);
  offerLoopRuns(threat.stay, {threat.intruder, schedule_.events(), stay.spot}, slack);
  if (schedule_.canPrecede(stay, threat.intruder)) offerOrder(threat.intruder, stay.arrival, slack);
  if (schedule_.canFollow(stay, threat.intruder)) offerOrder(stay.departure, threat.intruder, slack);
}

void Refinement::offerRuns(int slack) {
  const auto extraOf = [&](const Need& need, int index) {
    return options_[index].own + options_[index].disturbed - need.least;
  };
  // The piece with the fewest options, so that a dead end shows early.
  const Need& need = *std::ranges::min_element(needs_, {}, [&](const Need& candidate) {
    int viable = 0;
    for (int index = candidate.firstOption; index < candidate.endOption; ++index) {
      viable += extraOf(candidate, index) <= slack ? 1 : 0;
    }
    return std::pair(viable, -candidate.least);
  });
  const int stay = schedule_.lastStayIndex(need.piece);
  for (int extra = slack; extra >= 0; --extra) {
    for (int index = need.firstOption; index < need.endOption; ++index) {
      if (extraOf(need, index) == extra)
        choices_.push_back({.stay = stay, .run = options_[index].run, .slack = slack - extra});
    }
  }
}

Refinement::Verdict Refinement::branch(const Loop& loop, int slackAtMost) {
  constexpr int kShortestLoop = 2;
  int slack = measureSlack(loop, slackAtMost >= kShortestLoop);
  if (slackAtMost >= kShortestLoop && slack >= 0 && slack < kShortestLoop) slack = measureSlack(loop, false);
  if (slack < 0) return Verdict::impossible;

  const std::size_t first = choices_.size();
  if (loop.isOpen()) {
    offerLoopRuns(schedule_.events() - 1, loop, slack);
  } else if (const auto threat = slackAtMost >= kShortestLoop ? schedule_.threatToLead() : std::nullopt) {
    offerResolutions(*threat, slack);
  } else if (!needs_.empty()) {
    offerRuns(slack);
  } else if (const auto last = schedule_.anyThreat()) {
    offerOrder(last->stay, last->intruder, slack);
    offerOrder(last->intruder, last->stay, slack);
  } else {
    return Verdict::possible;
  }
  frames_.push_back(first);
  schedule_.save();
  return Verdict::open;
}

// Returns the loop that is then open, if any.
Refinement::Loop Refinement::take(const Choice& choice) {
  if (choice.stay == kNoEvent) {
    schedule_.order(choice.first, choice.second);
    return {};
  }
  const int event = schedule_.add(choice.stay, choice.run);
  if (leadEnds_) schedule_.order(event, sizeOf(leadPath_) - 1);
  if (!choice.loop.isOpen()) return {};
  if (event == choice.loop.firstEvent) {
    schedule_.order(event, choice.loop.intruder);
    const int departure = schedule_.stay(event).departure;
    if (departure != kNoEvent) schedule_.order(choice.loop.intruder, departure);
  }
  if (choice.run.to != choice.loop.home) return choice.loop;
  schedule_.order(choice.loop.intruder, event);
  return {};
}

Refinement::Verdict Refinement::step() {
  Loop loop;
  int slack = budget_;
  if (!std::exchange(atRoot_, false)) {
    for (; !frames_.empty() && frames_.back() == choices_.size(); frames_.pop_back()) schedule_.discard();
    if (frames_.empty()) return Verdict::impossible;
    schedule_.restore();
    loop = take(choices_.back());
    slack = choices_.back().slack;
    choices_.pop_back();
  }
  return branch(loop, slack) == Verdict::possible ? Verdict::possible : Verdict::open;
}

}  // namespace heist
