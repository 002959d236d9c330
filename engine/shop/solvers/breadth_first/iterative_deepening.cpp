#include "shop/solvers/breadth_first/iterative_deepening.hpp"

#include <algorithm>
#include <utility>

#include "shop/solvers/breadth_first/breadth_first_search.hpp"

namespace heist {
namespace {

// Three pieces that go anywhere, in a shop of any size. Four gained little in rooms of 8 by 8.
std::uint32_t mostPlacingsFor(const Model& model) {
  const auto floor = static_cast<std::uint32_t>(model.floor().size());
  return floor * floor * floor;
}

// A round takes about twice as long for each unit of ceiling, so smaller rises would spend most of the time
// on repeating earlier rounds.
constexpr int kRise = 2;

}  // namespace

bool IterativeDeepening::suits(const Model& model) {
  return guaranteesOf(model.shop()).cover(kNeeds) && PatternDatabase::suits(model) &&
         fitsBreadthFirstSearch(model);
}

IterativeDeepening::IterativeDeepening(const Model& model, MemoryBudget& budget, Findings& findings)
    : Strategy(model, budget, findings, kNeeds), bound_(model, budget, mostPlacingsFor(model)) {}

int IterativeDeepening::nextCeiling() const {
  const int ceiling = proven() + kRise;
  return ceiling + 1 >= findings_.upperBound() ? findings_.upperBound() : ceiling;
}

Status IterativeDeepening::search() {
  if (!search_) {
    round_ = {};
    round_.ceiling = nextCeiling();
    if (round_.ceiling > PatternDatabase::kFarthest) return Status::done;
    search_ = makeBreadthFirstSearch(model_, budget_, round_, {.bound = &bound_});
    if (!search_) return Status::done;
  }
  round_.ceiling = std::min(round_.ceiling, findings_.upperBound());
  const std::uint64_t before = search_->work();
  const Status status = search_->step();
  work_ += search_->work() - before;
  findings_.positions += std::exchange(round_.positions, 0);
  if (status != Status::done) return status;

  search_.reset();
  if (round_.best) findings_.offer(*round_.best);
  if (round_.impossible) {
    findings_.impossible = round_.impossible;
  } else {
    prove(round_.upperBound());
  }
  return findings_.settled() ? Status::done : Status::running;
}

Status IterativeDeepening::step() {
  if (built_) return search();
  const Status status = bound_.build(work_);
  if (status != Status::done) return status;
  built_ = true;
  const std::vector<std::uint8_t> start(model_.start().begin(), model_.start().end());
  prove(std::min(bound_.focusOn(start.data()), PatternDatabase::kFarthest));
  return findings_.settled() ? Status::done : Status::running;
}

}  // namespace heist
