#include "shop/solvers/beam/corridor_beam.hpp"

#include <algorithm>
#include <utility>

#include "shop/model/group_matching.hpp"
#include "shop/solvers/beam/corridor_ranking.hpp"

namespace heist {
namespace {

// Nanoseconds, as measured on rooms of about 10 by 10.
constexpr std::uint64_t kWorkPerLaunch = 20'000;
// In squared pushes: enough to swap places that are a few cells apart.
constexpr int kMostNoise = 32;
// Until there is a route, only one search in this many is a beam. Where pieces must pass each other by a
// siding, success depends mostly on a lucky order. Over 60 seeds, one in three was four times as fast as one
// in two.
constexpr int kRestartsPerBeam = 3;

}  // namespace

// The weights are the middles of broad ranges that did well on random rooms.
void CorridorBeam::launchOn(const Model& model) {
  BeamSearch::Settings settings;
  CorridorRanking::Weights weights{
      .clutter = around(24), .piece = around(2), .push = 16, .leadPush = around(20), .deadlock = around(32)};
  const bool fewGoals = sizeOf(model.goalPieces()) <= std::max(4, model.pieces() / 2);
  // Until there is a route, most searches are greedy, and aim for any route and not a short one.
  if (!findings_.best() && ++restarts_ % kRestartsPerBeam != 0) {
    weights.leadPush = around(48);
    weights.otherPush = around(8);
    settings.repeatPenalty = around(48);
    weights.seedOfOrder = random_.below(kNever);
    settings.patience = patience_ = std::min(patience_ + patience_ / 8, kNever);
  } else {
    weights.usesCorridor = fewGoals;
    settings.repeatPenalty = random_.below(48);
    settings.width = width_ = std::min(width_ + width_ / 4 + 1, kNever);
    settings.patience = 40;
    settings.spreadsLead = settings.retries = true;
  }

  if (const auto& best = findings_.best()) {
    settings.count = model_.count();
    if (settings.count != Count::pushes) {
      weights.piece = 16;
      weights.push = around(3);
      weights.leadPush = around(3);
      weights.otherPush = fewGoals ? around(6) : 16;
    }
    // A slightly longer route may still win once it is shortened.
    settings.costLimit = sizeOf(*best) + sizeOf(*best) / 4;
    if (random_.below(2) == 0) settings.opening = randomOpening(random_);
  }
  beam_.emplace(model, budget_, std::make_unique<CorridorRanking>(model, weights), std::move(settings));
  work_ += kWorkPerLaunch;
}

Status CorridorBeam::launch() {
  if (GroupMatching::suits(model_)) {
    GroupMatching matching(model_);
    if (matching.travel(model_.start()) == kNever) return Status::done;
    labelled_ =
        model_.labelled(matching.goals(model_.start(), random_, labelled_ ? random_.below(kMostNoise) : 0));
    work_ += kWorkPerLaunch * model_.pieces();
  }
  launchOn(labelled_ ? *labelled_ : model_);
  return Status::running;
}

Status CorridorBeam::conclude(Ending ending) {
  if (ending != Ending::outOfMemory) return Status::running;
  width_ /= 4;
  patience_ = patience_ / 4 + 8;
  return width_ > 0 ? Status::running : Status::full;
}

}  // namespace heist
