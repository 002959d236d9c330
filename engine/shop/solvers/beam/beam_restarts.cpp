#include "shop/solvers/beam/beam_restarts.hpp"

namespace heist {

Route BeamRestarts::randomOpening(Random& random) const {
  const Route& best = *findings_.best();
  return {best.begin(), best.begin() + random.below(sizeOf(best) * 3 / 4 + 1)};
}

Status BeamRestarts::search() {
  const std::uint64_t positions = beam_->positions();
  const Status status = beam_->step(work_);
  findings_.countPositions(beam_->positions() - positions);
  // Most of the memory is left to the provers.
  const bool outOfMemory = status == Status::full || beam_->bytes() > budget_.limit() / 3;
  if (status == Status::running && !outOfMemory && !isOutdated()) return status;

  Ending ending = status == Status::done ? Ending::noRoute : Ending::outdated;
  if (outOfMemory) ending = Ending::outOfMemory;
  if (const auto& route = beam_->route()) {
    if (model_.guarantees().cover(Descent::kNeeds)) {
      descent_.emplace(model_, budget_, *route);
    } else {
      findings_.offer(*route);
    }
    ending = Ending::route;
  }
  const Status next = conclude(ending);
  beam_.reset();
  return next;
}

Status BeamRestarts::step() {
  for (const std::uint64_t until = work_ + kWorkPerStep; work_ < until && !findings_.settled();) {
    if (descent_) {
      const bool more = descent_->step(work_);
      findings_.offer(descent_->route());
      if (!more) descent_.reset();
    } else if (const Status status = beam_ ? search() : launch(); status != Status::running) {
      return status;
    }
  }
  return findings_.settled() ? Status::done : Status::running;
}

}  // namespace heist
