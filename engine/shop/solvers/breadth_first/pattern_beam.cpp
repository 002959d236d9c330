#include "shop/solvers/breadth_first/pattern_beam.hpp"

#include <algorithm>
#include <utility>

#include "shop/solvers/breadth_first/breadth_first_search.hpp"

namespace heist {
namespace {

// In rooms of 8 by 8, narrower beams mostly lose their way.
constexpr int kFirstWidth = 8000;
constexpr int kWidest = 1 << 24;

}  // namespace

Status PatternBeam::step() {
  if (const Status status = bound_->build(work_); status != Status::done) return status;
  if (!search_) {
    if (width_ >= kWidest) return Status::done;
    width_ = std::max(kFirstWidth, width_ * 5 / 2);
    // A beam that has lost its way would go on for ever.
    const int least = std::max(findings_.lowerBound(), bound_->atStart());
    round_ = Findings(std::min(2 * least + 8, PatternDatabase::kFarthest));
    search_ = makeBreadthFirstSearch(model_, budget_, round_, {.bound = bound_.get(), .width = width_});
    if (!search_) return Status::done;
  }
  round_.lowerCeiling(findings_.upperBound());
  const std::uint64_t positions = round_.positions();
  const std::uint64_t before = search_->work();
  const Status status = search_->step();
  work_ += search_->work() - before;
  findings_.countPositions(round_.positions() - positions);
  if (status != Status::done) return status;
  search_.reset();
  if (round_.best()) findings_.offer(*round_.best());
  return findings_.settled() ? Status::done : Status::running;
}

}  // namespace heist
