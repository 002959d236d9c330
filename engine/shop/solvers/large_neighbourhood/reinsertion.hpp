#pragma once

#include <cstdint>
#include <optional>
#include <utility>
#include <vector>

#include "shop/model/flood_fill.hpp"
#include "shop/model/route.hpp"
#include "support/block_list.hpp"
#include "support/random.hpp"

namespace heist {

// A route for some of the pieces, in a shop from which the rest are missing.
struct PartialRoute {
  std::vector<Leg> legs;
  PieceSet present;

  [[nodiscard]] int cost() const { return sizeOf(legs); }
  // Returns how many moves it had.
  int remove(PieceIndex piece);
};

// Plans for one piece among the fixed moves of the others, as prioritized planning does.
//
// Before each of their moves there is a gap, in which the piece may move as often as it likes. For each gap
// and cost, a flood fill gives all the places where it can then be.
class Reinsertion {
 public:
  Reinsertion(const Model& model, MemoryBudget& budget);

  // Gives a missing piece the fewest moves that reach its goal and keep out of the others' way. False if that
  // takes more than `mostMoves`, or more room than it has.
  bool insert(PartialRoute& route, PieceIndex piece, int mostMoves);
  // Nanoseconds, roughly, since the last call.
  std::uint64_t takeWork() { return std::exchange(work_, 0); }
  Random& random() { return random_; }

 private:
  struct Gap {
    CellSet others;
    // Where the piece can stand in the gap, and where during the move that ends it.
    CellSet free;
    CellSet safe;
    // Its regions are those for the costs from `cheapest` to `dearest`. A higher cost reaches no further.
    int firstRegion = 0;
    int cheapest = 0;
    int dearest = 0;
  };
  struct End {
    int gap = 0;
    int cost = 0;
    CellSet places;
  };

  [[nodiscard]] CellSet reach(int gap, int cost) const;
  [[nodiscard]] CellSet carriedInto(int gap, int cost) const;
  bool flood(const CellSet& others, int mostMoves);
  [[nodiscard]] CellSet launchPlaces(const Gap& gap) const;
  [[nodiscard]] std::optional<End> cheapestEnd(const CellSet& wanted, int mostMoves) const;
  [[nodiscard]] bool mustGoHome(const PartialRoute& route, PositionView end) const;
  void traceBack(PartialRoute& route, const End& end);
  Place anyOf(const CellSet& places) { return places.nth(random_.below(places.size())); }

  const Model* model_;
  std::vector<std::optional<FloodFill>> floods_;
  BlockList<Gap, 5> gaps_;
  BlockList<CellSet, 6> regions_;
  Random random_{1};
  std::uint64_t work_ = 0;

  PieceIndex piece_ = 0;
  const FloodFill* flood_ = nullptr;
};

}  // namespace heist
