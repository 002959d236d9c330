#pragma once

#include <algorithm>
#include <cmath>
#include <cstdint>
#include <vector>

#include "shop/portfolio/tuning.hpp"

namespace heist {

// How fast a prover's work grows with its bound, and so what a higher bound is likely to cost it.
class WorkForecast {
 public:
  void note(int bound, std::uint64_t work) {
    work_ = static_cast<double>(work) + 1;
    if (marks_.empty() || bound > marks_.back().bound) marks_.push_back({bound, work_});
  }

  // The factor by which the work grows for each unit of bound. It is measured over at least the last doubling
  // of the work, and takes the unfinished bound into account.
  [[nodiscard]] double growth() const {
    if (marks_.size() < 2) return tuning::kGrowthUnseen;
    auto since = marks_.end() - 2;
    while (since != marks_.begin() && since->work * 2 > marks_.back().work) --since;
    const int levels = marks_.back().bound - since->bound;
    return std::max(root(marks_.back().work / since->work, levels), root(work_ / since->work, levels + 1));
  }

  [[nodiscard]] double workFor(int bound) const {
    if (marks_.empty()) return 1;
    const double factor = growth();
    double work = marks_.back().work;
    for (int level = marks_.back().bound; level < bound && work < kHopeless; ++level) work *= factor;
    return std::max(work, work_);
  }

 private:
  static constexpr double kHopeless = 1e30;

  // By bisection, since std::pow may round differently from one platform to the next.
  static double root(double value, int degree) {
    double low = 1;
    double high = 16;
    for (int round = 0; round < 12; ++round) {
      const double middle = (low + high) / 2;
      double power = 1;
      for (int factor = 0; factor < degree && power <= value; ++factor) power *= middle;
      (power <= value ? low : high) = middle;
    }
    return high;
  }

  struct Mark {
    int bound;
    double work;
  };
  std::vector<Mark> marks_;
  double work_ = 1;
};

}  // namespace heist
