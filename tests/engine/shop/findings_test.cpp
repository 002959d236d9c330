#include "shop/solvers/findings.hpp"

#include <gtest/gtest.h>

namespace heist::testing {
namespace {

TEST(Findings, ShowsABoundAboveARouteWhicheverCameFirst) {
  Findings routeFirst;
  routeFirst.offer(Route(5));
  routeFirst.prove(5);
  EXPECT_TRUE(routeFirst.consistent());
  routeFirst.prove(6);
  EXPECT_FALSE(routeFirst.consistent());

  Findings boundFirst;
  boundFirst.prove(6);
  boundFirst.offer(Route(5));
  EXPECT_FALSE(boundFirst.consistent());
}

TEST(Findings, ShowsARouteInAShopThatWasCalledImpossible) {
  Findings findings;
  findings.refute({});
  EXPECT_TRUE(findings.consistent());
  findings.offer(Route(5));
  EXPECT_FALSE(findings.consistent());
}

TEST(Findings, TakesAnExhaustedSearchForImpossibleOnlyWithoutACeiling) {
  Findings capped(7);
  capped.exhaust();
  EXPECT_FALSE(capped.impossible());
  EXPECT_EQ(capped.lowerBound(), 7);

  Findings open;
  open.exhaust();
  EXPECT_TRUE(open.impossible());
}

}  // namespace
}  // namespace heist::testing
