#pragma once

#include <array>
#include <cstdint>
#include <optional>
#include <vector>

#include "shop/model/floor_plan.hpp"

namespace heist {

// A set of events, one bit each.
using Events = std::uint64_t;
inline constexpr int kMostEvents = 64;
inline constexpr int kNoEvent = -1;

// A partially ordered set of runs, which are called events. Between two of its events a piece rests on one
// spot, which is called a stay. An event that enters the cells of another piece's stay is a threat, until it
// is ordered before that piece arrives or after it leaves. When no threat is left, every order of the events
// that respects the partial order is a legal route.
class Schedule {
 public:
  struct Stay {
    // The other pieces' events that enter its cells.
    Events intruders = 0;
    int arrival = kNoEvent;
    int departure = kNoEvent;
    PieceIndex piece = 0;
    Spot spot = 0;
  };
  struct Threat {
    int stay;
    int intruder;
  };

  Schedule(const Model& model, const FloorPlan& floor);

  [[nodiscard]] int events() const { return events_; }
  // The pieces that have moved or are in the way of one that has.
  [[nodiscard]] const std::vector<int>& involved() const { return involved_; }
  // The stay that follows an event has that event's number.
  [[nodiscard]] const Stay& stay(int index) const { return stays_[index]; }
  [[nodiscard]] int lastStayIndex(PieceIndex piece) const { return lastStay_[piece]; }
  [[nodiscard]] const Stay& lastStay(PieceIndex piece) const { return stays_[lastStay_[piece]]; }
  [[nodiscard]] Events before(int event) const { return event == kNoEvent ? 0 : before_[event]; }
  [[nodiscard]] Events after(int event) const { return event == kNoEvent ? ~Events{0} : after_[event]; }
  [[nodiscard]] Events entering(int cell) const { return entering_[cell]; }

  // Ends a stay with a run, and returns the new event. If the stay had a departure, the new stay inherits it.
  int add(int stay, Run run);
  // `first` must not be known to come after `second`.
  void order(int first, int second);

  // For each stay that has a departure, resolves the threats that only one ordering can resolve. Returns
  // false if no ordering resolves some threat. It skips the stay `skipped`, and the lead's stays if `mayLoop`
  // is set.
  [[nodiscard]] bool propagate(bool mayLoop, int skipped);
  // A threat to the lead that at most one ordering resolves. It prefers one that no ordering resolves.
  [[nodiscard]] std::optional<Threat> threatToLead() const;
  [[nodiscard]] std::optional<Threat> anyThreat() const;
  [[nodiscard]] bool canPrecede(const Stay& stay, int event) const {
    return (after(stay.arrival) >> event & 1U) == 0;
  }
  [[nodiscard]] bool canFollow(const Stay& stay, int event) const {
    return stay.departure != kNoEvent && (before_[stay.departure] >> event & 1U) == 0;
  }
  [[nodiscard]] Route route() const;

  // A stack of saved states.
  void save();
  void restore();
  void discard();
  void clear();

 private:
  struct Event {
    PieceIndex piece;
    Run run;
    int stayBefore;
    int involvedBefore;
  };

  void removeLast();
  [[nodiscard]] bool settle(const Stay& stay, bool& changed);
  [[nodiscard]] Events unordered(const Stay& stay) const;
  void involve(PieceIndex piece);

  const FloorPlan* floor_;
  PieceIndex lead_;
  int events_ = 0;
  std::array<Event, kMostEvents> list_{};
  // Both relations are transitively closed.
  std::array<Events, kMostEvents> before_{};
  std::array<Events, kMostEvents> after_{};
  // The stay after each event, followed by the first stay of each piece.
  std::array<Stay, kMostEvents + kMostPieces> stays_{};
  std::array<int, kMostPieces> lastStay_{};
  std::array<Events, kMostPieces> eventsOf_{};
  std::array<bool, kMostPieces> isInvolved_{};
  std::vector<int> involved_;
  // By cell: the events that enter it, and those that end on it.
  std::array<Events, kMostCells> entering_{};
  std::array<Events, kMostCells> endingOn_{};
  std::vector<Events> saved_;
};

}  // namespace heist
