#include "shop/solvers/beam/beam_restarts.hpp"

#include <algorithm>

namespace heist {

int BeamRestarts::around(int value) { return value / 2 + random_.below(value + 1); }

// The weights are the middles of broad ranges that did well on random rooms.
BeamSearch::Settings BeamRestarts::nextSettings() {
  BeamSearch::Settings settings;
  settings.weights = {
      .clutter = around(24), .piece = around(2), .push = 16, .leadPush = around(20), .deadlock = around(32)};
  // Until there is a route, every other search puts haste before thrift.
  if (!findings_.best && restarts_++ % 2 == 0) {
    settings.weights.leadPush = around(48);
    settings.weights.otherPush = around(8);
    settings.seed = restarts_;
    settings.repeatPenalty = around(48);
    settings.patience = patience_ = std::min(patience_ + patience_ / 4, kNever);
    return settings;
  }
  settings.width = width_ = std::min(width_ + width_ / 4 + 1, kNever);
  const bool fewGoals = sizeOf(model_.goalPieces()) <= std::max(4, model_.pieces() / 2);
  settings.weights.usesCorridor = fewGoals;
  settings.patience = 40;
  settings.repeatPenalty = random_.below(48);
  if (!findings_.best) return settings;

  settings.count = model_.count();
  if (settings.count != Count::pushes) {
    settings.weights.piece = 16;
    settings.weights.push = around(3);
    settings.weights.leadPush = around(3);
    settings.weights.otherPush = fewGoals ? around(6) : 16;
  }
  // A slightly longer route may still win once it is shortened.
  const int best = findings_.upperBound();
  settings.costLimit = best + best / 4;
  if (random_.below(2) == 0) {
    settings.opening.assign(findings_.best->begin(),
                            findings_.best->begin() + random_.below(best * 3 / 4 + 1));
  }
  return settings;
}

Status BeamRestarts::search() {
  if (!beam_) {
    beam_.emplace(model_, budget_, nextSettings());
    work_ += 20'000;
  }
  BeamSearch& beam = *beam_;
  const std::uint64_t effort = beam.effort();
  const std::uint64_t positions = beam.positions();
  const Status status = beam.step();
  work_ += 60 + 2 * (beam.effort() - effort);
  findings_.positions += beam.positions() - positions;
  if (const auto& route = beam.route()) neighbourhood_.emplace(model_, budget_, *route);
  // Most of the memory is left to the provers.
  const bool cramped = status == Status::full || beam.bytes() > budget_.limit() / 4;
  if (status == Status::running && !cramped) return status;
  beam_.reset();
  if (!cramped) return Status::running;
  width_ /= 4;
  patience_ = patience_ / 4 + 4;
  return width_ > 0 ? Status::running : Status::full;
}

void BeamRestarts::shorten() {
  const std::uint64_t effort = neighbourhood_->effort();
  const bool more = neighbourhood_->step();
  work_ += 100 + 100 * (neighbourhood_->effort() - effort);
  findings_.offer(neighbourhood_->route());
  if (!more) neighbourhood_.reset();
}

Status BeamRestarts::step() {
  for (const std::uint64_t until = work_ + kWorkPerStep; work_ < until && !findings_.settled();) {
    if (neighbourhood_) {
      shorten();
    } else if (search() == Status::full) {
      return Status::full;
    }
  }
  return findings_.settled() ? Status::done : Status::running;
}

}  // namespace heist
