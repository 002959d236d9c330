#include "shop/solvers/beam/pattern_beam.hpp"

#include <algorithm>

namespace heist {
namespace {

// These three were chosen on random rooms of 8 by 8 that are about two thirds full. One beam in so many is
// for the whole route, and the others keep an opening of the best one.
constexpr int kFirstWidth = 500;
constexpr int kRepeatPenalty = 28;
constexpr int kBeamsPerWidth = 3;
constexpr int kWidest = 1 << 24;
// Ties between equal estimates are broken at random, over this many scores.
constexpr int kTieBreaks = 4;

class PatternRanking final : public Ranking {
 public:
  explicit PatternRanking(PatternBound& bound) : bound_(&bound) {}

  std::optional<Focus> focusOn(PositionView parent, std::uint64_t& work) override {
    bound_->focusOn(parent);
    work += bound_->takeWork();
    return Focus{};
  }

  Rank rankAfter(Move move, PositionView /*child*/, int spare, std::uint64_t& /*work*/) override {
    const auto [bound, total] = bound_->estimateAfter(move);
    return {bound < spare ? std::min(kTieBreaks * total + random_.below(kTieBreaks), kWorstScore) : kNever};
  }

 private:
  PatternBound* bound_;
  Random random_{1};
};

}  // namespace

Status PatternBeam::launch() {
  const Status status = bound_->build();
  work_ += bound_->takeWork();
  if (status != Status::done || width_ >= kWidest) return status;
  const bool isWhole = !findings_.best() || beams_++ % kBeamsPerWidth == 0;
  if (isWhole) width_ = std::max(kFirstWidth, width_ * 7 / 4);
  // Without a limit on the cost, a beam that has lost its way would never end.
  const int least = std::max(findings_.lowerBound(), bound_->of(model_.start(), kNever));
  const int limit = findings_.best() ? findings_.upperBound() : 2 * least + 8;
  beam_.emplace(model_, budget_, std::make_unique<PatternRanking>(*bound_),
                BeamSearch::Settings{.width = width_,
                                     .opening = isWhole ? Route{} : randomOpening(random_),
                                     .costLimit = std::min(limit, PatternDatabase::kFarthest),
                                     .spreadsLead = true,
                                     .repeatPenalty = kRepeatPenalty});
  return Status::running;
}

}  // namespace heist
