#pragma once

#include <optional>

#include "shop/solvers/beam/beam_search.hpp"
#include "shop/solvers/large_neighbourhood/descent.hpp"
#include "shop/solvers/strategy.hpp"

namespace heist {

// A finder that runs one beam search after another, since how long one takes is largely luck, and shortens
// whatever they find. Each such finder chooses its own rankings and widths.
class BeamRestarts : public Strategy {
 public:
  using Strategy::Strategy;

  Status step() final;

 protected:
  // `cramped` means that it took too much memory.
  enum class Ending : std::uint8_t { route, noRoute, outdated, cramped };

  // Sets `beam_`, or does some of the work that must come first.
  virtual Status launch() = 0;
  // Whether the search in hand should give way to another.
  [[nodiscard]] virtual bool isOutdated() const { return false; }
  // Called while `beam_` still holds the search that has ended. `running` to launch another.
  virtual Status conclude(Ending ending) = 0;

  std::optional<BeamSearch> beam_;

 private:
  Status search();

  std::optional<Descent> descent_;
};

}  // namespace heist
