#pragma once

#include <cstdint>
#include <utility>

#include "shop/model/model.hpp"
#include "support/status.hpp"

namespace heist {

// A lower bound on a position's cost, which is kNever or more where it shows that there is no route. Each
// heuristic's header gives its argument, and names what that needs of the rules as `kNeeds`. It may stop
// counting at `enough`.
class Heuristic {
 public:
  Heuristic(const Model& model, const Guarantees& needs) { model.require(needs); }
  virtual ~Heuristic() = default;

  // Builds a little of its tables. The rest may be called once it is `done`. After `full` it may be tried
  // again.
  virtual Status build() = 0;
  virtual int of(PositionView position, int enough) = 0;

  // The same for the children of one position, which must last meanwhile. Some heuristics have a quicker way.
  virtual void focusOn(PositionView parent) { child_.assign(parent.begin(), parent.end()); }
  virtual int after(Move move, int enough) {
    const Spot from = std::exchange(child_[move.piece], move.to);
    const int bound = of(child_, enough);
    child_[move.piece] = from;
    return bound;
  }

  // Nanoseconds, roughly, since the last call.
  std::uint64_t takeWork() { return std::exchange(work_, 0); }

 protected:
  std::uint64_t work_ = 0;

 private:
  Position child_;
};

}  // namespace heist
