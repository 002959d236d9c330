#pragma once

#include <cstdint>

// Every constant by which the portfolio chooses strategies and shares out its time. They were chosen on the
// benchmark's shops, and no proof depends on them. Work is counted in rough nanoseconds.
namespace heist::tuning {

constexpr std::uint64_t kMillisecond = 1'000'000;

// Which strategies run.

// Classic puzzles leave a tenth to a fifth of the floor free, and random rooms over a third. Below this
// share, the finders that estimate the distance do no better than novelty search.
constexpr double kTightBelow = 0.28;
// With more of the floor free than this, the lead walks round any three pieces, and pattern databases tell
// nothing.
constexpr double kRoomyAbove = 0.45;
constexpr int kSmallFloor = 36;
// About what building pattern databases takes in a room of 8 by 8.
constexpr std::uint64_t kWorkBeforeDatabases = 200 * kMillisecond;

// Taking turns.

// The first prover solves most well-known puzzles within this time.
constexpr std::uint64_t kHeadStart = 3 * kMillisecond;
// Most small and crowded shops are listed within this time, so their finders wait for it.
constexpr std::uint64_t kWorkBeforeFindersIfCrowded = 20 * kMillisecond;
// A step that only grows a table counts no work of its own.
constexpr std::uint64_t kLeastWork = kMillisecond / 20;
// Shares are worked out again whenever the work has grown by one part in this many.
constexpr int kSharingsPerDoubling = 32;

// The provers' shares.

// Provers are compared by their forecasts for this far above the lower bound, or for the upper bound if that
// is less.
constexpr int kHorizon = 3;
// The factor by which a prover's work is taken to grow with each unit of bound, until it has shown its own.
constexpr double kGrowthUnseen = 4;
// In a small and crowded shop the layers grow ever more slowly, so breadth-first search needs only this part
// of its forecast.
constexpr double kLevellingOff = 0.3;
// A forecast can be wrong, so no prover ever waits for good.
constexpr double kLeastShare = 0.01;

// How near a proof is.

// Below this growth from layer to layer, a small and crowded shop will soon be listed whole.
constexpr double kCrowdedGrowth = 1.5;
// If the listing takes longer than this after all, the finders get their time, as the user is waiting for a
// route.
constexpr std::uint64_t kRouteWantedBy = 300 * kMillisecond;
// With no more robots than this, the proof for a board of 16 by 16 comes in seconds, and mostly before any
// finder has a route that is nearly as short.
constexpr int kFewRobots = 5;
// A proof is in sight if it looks like taking no more than so many times the work so far.
constexpr double kInSight = 30;
constexpr double kOutOfReach = 1e5;
// A forecast that can be trusted rules a proof out sooner, and more firmly.
constexpr double kOutOfSteadyReach = 100;
// Below this growth, layers tend to level off and first routes are far too long, so a proof is nearer than
// its forecast says.
constexpr double kSlowGrowth = 1.3;
// In such a shop, the finders' share falls once they have not shortened the route for this long.
constexpr std::uint64_t kGraceAfterFind = 1500 * kMillisecond;

// The finders' time together, against 1 for the favourite prover.

constexpr double kShareWithoutRoute = 2;
constexpr double kShareOutOfSteadyReach = 5;
constexpr double kShareWithoutHope = 2;
constexpr double kShareWithoutProof = 0.7;
constexpr double kShareBeforeProof = 0.15;
constexpr double kShareWithFewRobots = 0.05;
constexpr double kShareBeforeListing = 0.02;
// A finder that succeeds mostly does so at once. So each has at least this share until its work reaches its
// weight times its first try.
constexpr double kShareOfFirstTry = 0.5;
constexpr std::uint64_t kFirstTry = kHeadStart / 2;
// The pattern beam needs longer, to help build the databases and to run a few beams.
constexpr std::uint64_t kPatternBeamFirstTry = 50 * kMillisecond;

// The finders' weights among themselves, against 1 for one that suits the shop.

// For a finder that does not suit the shop. It earns more by finding routes.
constexpr double kLongShot = 0.1;
constexpr double kPatternBeamWeight = 5;
// This is a fraction of the corridor beam's weight.
constexpr double kNeighbourhoodWeight = 0.5;
// Added for a finder that has just shortened the route. It fades as the work goes on.
constexpr double kReward = 2;
// Blockades are looked for only while there is no route, and small ones are found early or never.
constexpr double kBlockadeWeight = 0.5;
constexpr std::uint64_t kBlockadeHalfLife = 500 * kMillisecond;

// Stopping.

// Finding the reason for an impossibility may take a quarter of the time that the proof took, within these
// limits.
constexpr std::uint64_t kLeastExplaining = 20 * kMillisecond;
constexpr std::uint64_t kMostExplaining = 300 * kMillisecond;
// How long the others may go without a gain, once the leading prover has run out of memory.
constexpr std::uint64_t kLeastPatience = 300 * kMillisecond;

}  // namespace heist::tuning
