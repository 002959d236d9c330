#pragma once

#include <cstdint>
#include <optional>

#include "shop/analysis/layout.hpp"
#include "support/random.hpp"
#include "support/status.hpp"

namespace heist {

struct DepthRange {
  int least = 0;
  int most = kNever;
};

// Finds how hard a layout is. The score is its depth: the greatest proven cost among the positions that the
// scorer has seen it reach.
class Scorer {
 public:
  // For a layout that is worth scoring however long that takes.
  static constexpr int kMostEffort = 20;

  Scorer() = default;
  Scorer(const Scorer&) = delete;
  Scorer& operator=(const Scorer&) = delete;
  virtual ~Scorer() = default;

  // `effort` counts from 0, and each step up allows about twice the work. The scorer may give up once it
  // knows that the depth is outside the `wanted` range.
  virtual void restart(const Layout& layout, int effort, DepthRange wanted) = 0;
  virtual Status step() = 0;
  // Both are totals over all layouts so far. A unit of work is about one move followed in a position graph.
  [[nodiscard]] virtual std::uint64_t work() const = 0;
  [[nodiscard]] virtual std::uint64_t positions() const = 0;

  // Valid once it is done. Returns nothing if it gave up, or if the layout has no route.
  [[nodiscard]] virtual std::optional<int> depth() const = 0;
  // This method and the next need a depth. It gives a position of any cost up to the depth, without the
  // pieces that have left.
  virtual void pickAtCost(int cost, Random& random, Layout& layout) const = 0;
  // A position from which a small change is likely to lead to a deep layout.
  virtual void pickParent(Random& random, Layout& layout) const = 0;
};

}  // namespace heist
