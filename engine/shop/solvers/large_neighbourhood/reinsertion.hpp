#pragma once

#include <cstdint>
#include <memory>
#include <utility>
#include <vector>

#include "shop/model/route.hpp"
#include "support/memory.hpp"
#include "support/random.hpp"

namespace heist {

// A route for some of the pieces, in a shop from which the rest are missing.
struct PartialRoute {
  std::vector<Leg> legs;
  PieceSet present;

  [[nodiscard]] int cost() const { return sizeOf(legs); }
  // Removes a piece, and returns how many moves it had.
  int remove(PieceIndex piece);
};

// Plans for one piece among the fixed moves of the others, as prioritized planning does.
//
// Before each of their moves there is a gap, in which the piece may move as often as it likes. For each gap
// and cost, a flood fill gives all the places where it can then be.
class Reinsertion {
 public:
  static std::unique_ptr<Reinsertion> make(const Model& model, MemoryBudget& budget);
  virtual ~Reinsertion() = default;

  // Gives a missing piece the fewest moves that reach its goal and keep out of the others' way. Returns false
  // if that takes more than `mostMoves`, or too much memory.
  virtual bool insert(PartialRoute& route, PieceIndex piece, int mostMoves) = 0;
  // The work since the last call, in rough nanoseconds.
  std::uint64_t takeWork() { return std::exchange(work_, 0); }
  Random& random() { return random_; }

 protected:
  Random random_{1};
  std::uint64_t work_ = 0;
};

}  // namespace heist
