#pragma once

#include <optional>

#include "shop/solvers/beam/beam_search.hpp"
#include "shop/solvers/large_neighbourhood/descent.hpp"
#include "shop/solvers/strategy.hpp"

namespace heist {

// The base of the finders that run one beam search after another, since the time that one takes is largely
// luck. It shortens each route that they find. A subclass chooses the rankings and the widths.
class BeamRestarts : public Strategy {
 public:
  using Strategy::Strategy;

  Status step() final;

 protected:
  enum class Ending : std::uint8_t { route, noRoute, outdated, outOfMemory };

  // Sets `beam_`, or does some of the work that must come first.
  virtual Status launch() = 0;
  // Whether the current search should be abandoned for a new one.
  [[nodiscard]] virtual bool isOutdated() const { return false; }
  // Called while `beam_` still holds the search that has ended. Returns `running` to launch another.
  virtual Status conclude(Ending ending) = 0;
  // Up to three quarters of the best route, which must exist.
  [[nodiscard]] Route randomOpening(Random& random) const;

  std::optional<BeamSearch> beam_;

 private:
  Status search();

  std::optional<Descent> descent_;
};

}  // namespace heist
