#include "shop/solvers/breadth_first/breadth_first_ida_star.hpp"

#include <algorithm>
#include <utility>

#include "shop/solvers/breadth_first/breadth_first_search.hpp"

namespace heist {
namespace {

// A round takes about twice as long for each unit of ceiling, so smaller rises would spend most of the time
// on repeating earlier rounds.
constexpr int kRise = 2;
// The pattern databases see further than the goal lookahead would, so it is turned off.
constexpr std::size_t kNoLookahead = SIZE_MAX;

}  // namespace

bool BreadthFirstIdaStar::suits(const Model& model) {
  return model.guarantees().cover(kNeeds) && PatternDatabase::suits(model) && fitsBreadthFirstSearch(model);
}

BreadthFirstIdaStar::BreadthFirstIdaStar(const Model& model, MemoryBudget& budget, Findings& findings,
                                         const SharedPatterns& patterns)
    : Strategy(model, budget, findings, kNeeds), bound_(patterns.get(model, budget)) {}

int BreadthFirstIdaStar::nextCeiling() const {
  const int ceiling = proven() + kRise;
  return ceiling + 1 >= findings_.upperBound() ? findings_.upperBound() : ceiling;
}

Status BreadthFirstIdaStar::search() {
  if (!search_) {
    round_ = Findings(nextCeiling());
    if (round_.upperBound() > PatternDatabase::kFarthest) return Status::done;
    search_ = makeBreadthFirstSearch(model_, budget_, round_, bound_.get(), kNoLookahead);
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
  if (round_.impossible()) {
    findings_.refute(*round_.impossible());
  } else {
    prove(round_.lowerBound());
  }
  return findings_.settled() ? Status::done : Status::running;
}

Status BreadthFirstIdaStar::step() {
  if (built_) return search();
  const Status status = bound_->build();
  work_ += bound_->takeWork();
  if (status != Status::done) return status;
  built_ = true;
  prove(std::min(bound_->of(model_.start(), kNever), PatternDatabase::kFarthest));
  return findings_.settled() ? Status::done : Status::running;
}

}  // namespace heist
