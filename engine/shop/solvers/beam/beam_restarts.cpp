#include "shop/solvers/beam/beam_restarts.hpp"

#include <algorithm>

#include "shop/model/group_matching.hpp"

namespace heist {
namespace {

// Nanoseconds, as measured on rooms of about 10 by 10.
constexpr std::uint64_t kWorkPerLaunch = 20'000;
constexpr std::uint64_t kWorkPerCandidate = 200;
constexpr std::uint64_t kWorkPerCell = 2;
// In squared pushes: enough to swap places that are a few cells apart.
constexpr int kMostNoise = 32;

}  // namespace

int BeamRestarts::around(int value) { return value / 2 + random_.below(value + 1); }

// The weights are the middles of broad ranges that did well on random rooms.
BeamSearch::Settings BeamRestarts::nextSettings(const Model& model) {
  BeamSearch::Settings settings;
  settings.weights = {
      .clutter = around(24), .piece = around(2), .push = 16, .leadPush = around(20), .deadlock = around(32)};
  // Until there is a route, every other search puts haste before thrift.
  if (!findings_.best() && restarts_++ % 2 == 0) {
    settings.weights.leadPush = around(48);
    settings.weights.otherPush = around(8);
    settings.seed = restarts_;
    settings.repeatPenalty = around(48);
    settings.patience = patience_ = std::min(patience_ + patience_ / 4, kNever);
    return settings;
  }
  settings.width = width_ = std::min(width_ + width_ / 4 + 1, kNever);
  const bool fewGoals = sizeOf(model.goalPieces()) <= std::max(4, model.pieces() / 2);
  settings.weights.usesCorridor = fewGoals;
  settings.patience = 40;
  settings.repeatPenalty = random_.below(48);
  if (!findings_.best()) return settings;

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
    settings.opening.assign(findings_.best()->begin(),
                            findings_.best()->begin() + random_.below(best * 3 / 4 + 1));
  }
  return settings;
}

// False if the places of a group cannot be shared out.
bool BeamRestarts::launch() {
  if (GroupMatching::suits(model_)) {
    GroupMatching matching(model_);
    if (matching.travel(model_.start()) == kNever) return false;
    labelled_ =
        model_.labelled(matching.goals(model_.start(), random_, labelled_ ? random_.below(kMostNoise) : 0));
    work_ += kWorkPerLaunch * model_.pieces();
  }
  const Model& model = labelled_ ? *labelled_ : model_;
  beam_.emplace(model, budget_, nextSettings(model));
  work_ += kWorkPerLaunch;
  return true;
}

Status BeamRestarts::search() {
  if (!beam_ && !launch()) return Status::done;
  BeamSearch& beam = *beam_;
  const std::uint64_t effort = beam.effort();
  const std::uint64_t positions = beam.positions();
  const Status status = beam.step();
  work_ += kWorkPerCandidate + kWorkPerCell * (beam.effort() - effort);
  findings_.countPositions(beam.positions() - positions);
  if (const auto& route = beam.route())
    descent_.emplace(model_, budget_, recount(model_, *route, beam.count(), model_.count()));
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
  const bool more = descent_->step(work_);
  findings_.offer(descent_->route());
  if (!more) descent_.reset();
}

Status BeamRestarts::step() {
  for (const std::uint64_t until = work_ + kWorkPerStep; work_ < until && !findings_.settled();) {
    if (descent_) {
      shorten();
    } else if (const Status status = search(); status != Status::running) {
      return status;
    }
  }
  return findings_.settled() ? Status::done : Status::running;
}

}  // namespace heist
