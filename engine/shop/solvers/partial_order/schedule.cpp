#include "shop/solvers/partial_order/schedule.hpp"

#include <algorithm>
#include <numeric>
#include <utility>

#include "support/sort.hpp"

namespace heist {

Schedule::Schedule(const Model& model, const FloorPlan& floor) : floor_(&floor), lead_(model.lead()) {
  for (PieceIndex piece = 0; piece < model.pieces(); ++piece) {
    lastStay_[piece] = kMostEvents + piece;
    stays_[lastStay_[piece]] = {.piece = piece, .spot = model.start()[piece]};
  }
}

void Schedule::involve(PieceIndex piece) {
  if (!std::exchange(isInvolved_[piece], true)) involved_.push_back(piece);
}

int Schedule::add(int stay, Run run) {
  Stay& left = stays_[stay];
  const PieceIndex piece = left.piece;
  const int event = events_++;
  const auto bit = bitAt<Events>(event);
  list_[event] = {piece, run, stay, sizeOf(involved_)};
  involve(piece);

  Events staysEntered = 0;
  floor_->forCellsEntered(piece, run, [&](int cell) {
    entering_[cell] |= bit;
    staysEntered |= endingOn_[cell];
    const PieceIndex starter = floor_->starter(cell);
    if (starter == kNoPiece || starter == piece) return;
    stays_[kMostEvents + starter].intruders |= bit;
    involve(starter);
  });
  for (staysEntered &= ~eventsOf_[piece]; staysEntered != 0;)
    stays_[takeLowest(staysEntered)].intruders |= bit;

  eventsOf_[piece] |= bit;
  Events intruders = 0;
  floor_->forCellsUnder(piece, run.to, [&](int cell) {
    endingOn_[cell] |= bit;
    intruders |= entering_[cell];
  });
  const int departure = std::exchange(left.departure, event);
  stays_[event] = {intruders & ~eventsOf_[piece], event, departure, piece, run.to};

  before_[event] = after_[event] = 0;
  if (left.arrival != kNoEvent) order(left.arrival, event);
  if (departure != kNoEvent) order(event, departure);
  (departure != kNoEvent ? list_[departure].stayBefore : lastStay_[piece]) = event;
  return event;
}

void Schedule::removeLast() {
  const Event& event = list_[--events_];
  const Events others = ~bitAt<Events>(events_);
  floor_->forCellsUnder(event.piece, event.run.to, [&](int cell) { endingOn_[cell] &= others; });
  floor_->forCellsEntered(event.piece, event.run, [&](int cell) {
    entering_[cell] &= others;
    for (Events stays = endingOn_[cell]; stays != 0;) stays_[takeLowest(stays)].intruders &= others;
    if (floor_->starter(cell) != kNoPiece) stays_[kMostEvents + floor_->starter(cell)].intruders &= others;
  });
  eventsOf_[event.piece] &= others;
  const int departure = stays_[event.stayBefore].departure = stays_[events_].departure;
  (departure != kNoEvent ? list_[departure].stayBefore : lastStay_[event.piece]) = event.stayBefore;
  for (; sizeOf(involved_) > event.involvedBefore; involved_.pop_back())
    isInvolved_[involved_.back()] = false;
}

void Schedule::order(int first, int second) {
  const Events earlier = before_[first] | bitAt<Events>(first);
  const Events later = after_[second] | bitAt<Events>(second);
  const Events newlyEarlier = earlier & ~before_[second];
  const Events newlyLater = later & ~after_[first];
  for (Events left = newlyEarlier; left != 0;) after_[takeLowest(left)] |= later;
  for (Events left = newlyLater; left != 0;) before_[takeLowest(left)] |= earlier;
}

Events Schedule::unordered(const Stay& stay) const {
  return stay.intruders & ~before(stay.arrival) & ~(stay.departure == kNoEvent ? 0 : after_[stay.departure]);
}

bool Schedule::settle(const Stay& stay, bool& changed) {
  for (Events left = unordered(stay); left != 0;) {
    const int intruder = takeLowest(left);
    const bool precedes = canPrecede(stay, intruder);
    const bool follows = canFollow(stay, intruder);
    if (precedes == follows) {
      if (precedes) continue;
      return false;
    }
    precedes ? order(intruder, stay.arrival) : order(stay.departure, intruder);
    changed = true;
  }
  return true;
}

bool Schedule::propagate(bool mayLoop, int skipped) {
  for (bool changed = true; std::exchange(changed, false);) {
    for (int event = events_ - 1; event >= 0; --event) {
      const int stay = list_[event].stayBefore;
      if (stay == skipped || (mayLoop && list_[event].piece == lead_)) continue;
      if (!settle(stays_[stay], changed)) return false;
    }
    if (!mayLoop && lastStay_[lead_] != skipped && !settle(stays_[lastStay_[lead_]], changed)) return false;
  }
  return true;
}

std::optional<Schedule::Threat> Schedule::threatToLead() const {
  std::optional<Threat> found;
  for (int index = kMostEvents + lead_; index != kNoEvent; index = stays_[index].departure) {
    const Stay& stay = stays_[index];
    const Events intruders = unordered(stay);
    const Events tooLate = intruders & after(stay.arrival);
    const Events tooEarly = stay.departure != kNoEvent ? intruders & before_[stay.departure] : intruders;
    if ((tooLate & tooEarly) != 0) return Threat{index, std::countr_zero(tooLate & tooEarly)};
    if ((tooLate | tooEarly) != 0) found = Threat{index, std::countr_zero(tooLate | tooEarly)};
  }
  return found;
}

// A threat to a piece's last stay is preferred. One way to resolve it costs a run, so it is likelier to end
// the branch.
std::optional<Schedule::Threat> Schedule::anyThreat() const {
  std::optional<Threat> found;
  for (int event = events_ - 1; event >= 0; --event) {
    const Events intruders = unordered(stays_[event]);
    if (intruders == 0) continue;
    found = Threat{event, std::countr_zero(intruders)};
    if (stays_[event].departure == kNoEvent) break;
  }
  return found;
}

// An event has more predecessors than any of its predecessors has, so sorting by that count respects the
// order.
[[gnu::cold]] Route Schedule::route() const {
  std::vector<int> sequence(events_);
  std::iota(sequence.begin(), sequence.end(), 0);
  sortBy(sequence, [&](int event) { return std::popcount(before_[event]) * kMostEvents + event; });
  Route route;
  for (const int event : sequence) route.push_back({list_[event].piece, list_[event].run.to});
  return route;
}

void Schedule::save() {
  const std::size_t at = saved_.size();
  saved_.resize(at + 2 * static_cast<std::size_t>(events_) + 1);
  Events* saved = &saved_[at];
  for (int event = 0; event < events_; ++event) {
    *saved++ = before_[event];
    *saved++ = after_[event];
  }
  *saved = static_cast<Events>(events_);
}

void Schedule::restore() {
  const auto events = static_cast<int>(saved_.back());
  while (events_ > events) removeLast();
  const Events* saved = &saved_[saved_.size() - 1 - 2 * saved_.back()];
  for (int event = 0; event < events; ++event) {
    before_[event] = *saved++;
    after_[event] = *saved++;
  }
}

void Schedule::discard() { saved_.resize(saved_.size() - 1 - 2 * saved_.back()); }

void Schedule::clear() {
  while (events_ > 0) removeLast();
  saved_.clear();
}

}  // namespace heist
