#pragma once

#include <cstdint>
#include <utility>

#include "shop/model/model.hpp"
#include "support/status.hpp"

namespace heist {

// A lower bound on a position's cost. A value of kNever or more means that there is no route. The header of
// each heuristic gives its proof, and its `kNeeds` names the guarantees that the proof relies on.
class Heuristic {
 public:
  Heuristic(const Model& model, const Guarantees& needs) { model.require(needs); }
  virtual ~Heuristic() = default;

  // Builds a part of the tables. Call it until it is `done`, before any other method. After `full` it may be
  // tried again.
  virtual Status build() = 0;
  virtual int of(PositionView position, int enough) = 0;

  // `focusOn` chooses a parent, which must stay alive, and `after` gives the bound of its children. Some
  // heuristics do that faster than `of`. Both `of` and `after` may stop counting once they reach `enough`.
  virtual void focusOn(PositionView parent) { child_.assign(parent.begin(), parent.end()); }
  virtual int after(Move move, int enough) {
    const Spot from = std::exchange(child_[move.piece], move.to);
    const int bound = of(child_, enough);
    child_[move.piece] = from;
    return bound;
  }

  // The work since the last call, in rough nanoseconds.
  std::uint64_t takeWork() { return std::exchange(work_, 0); }

 protected:
  std::uint64_t work_ = 0;

 private:
  Position child_;
};

}  // namespace heist
