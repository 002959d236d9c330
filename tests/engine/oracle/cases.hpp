#pragma once

#include <gtest/gtest.h>

#include <cstdint>
#include <limits>
#include <memory>

#include "oracle/shops.hpp"
#include "shop/solvers/strategy.hpp"

namespace heist::testing {

struct Case {
  Shop shop;
  std::optional<int> cost;
};

// Seeded shops under every rule and count, with their exact costs. SOFA_HEIST_CASES multiplies how many.
const std::vector<Case>& smallCases();

template <class Check>
void forEachCase(const Check& check) {
  for (const Case& known : smallCases()) {
    SCOPED_TRACE(describe(known.shop));
    check(Model(known.shop), known.cost);
    if (::testing::Test::HasFailure()) return;
  }
}

// Only those whose rules give these guarantees.
template <class Check>
void forEachCase(const Guarantees& needs, const Check& check) {
  forEachCase([&](const Model& model, std::optional<int> cost) {
    if (model.guarantees().cover(needs)) check(model, cost);
  });
}

// Runs one strategy by itself, until it ends or has done this much work.
inline void runAlone(Strategy& strategy, std::uint64_t work = std::numeric_limits<std::uint64_t>::max()) {
  while (strategy.prepare() || (strategy.step() == Status::running && strategy.work() < work)) {
  }
}

// Nothing that was found is false.
void expectSound(const Model& model, const Findings& findings, std::optional<int> cost);
// And the question is settled.
void expectExact(const Model& model, const Findings& findings, std::optional<int> cost);

// A random walk to the goal, if it gets there soon.
std::optional<Route> randomRoute(const Model& model, Random& random);

// Runs a finder by itself on every case, holds it to the truth, and tells how often it finds a shortest
// route.
template <class Finder>
double shareOfShortestRoutes(std::uint64_t work) {
  int solvable = 0;
  int shortest = 0;
  forEachCase(Finder::kNeeds, [&](const Model& model, std::optional<int> cost) {
    if (model.travel(model.start()) == kNever) return;
    MemoryBudget budget;
    Findings findings;
    findings.prove(cost.value_or(0));
    Finder finder(model, budget, findings);
    runAlone(finder, cost ? work : 1);
    expectSound(model, findings, cost);
    solvable += cost ? 1 : 0;
    shortest += cost && findings.settled() ? 1 : 0;
  });
  return static_cast<double>(shortest) / solvable;
}

// Runs a prover by itself on every case that it suits: from nothing, given a poor route, and under a ceiling
// that the shortest route just meets. Returns how many cases that was.
template <class Make>
int expectProofs(const Make& make) {
  Random random(2);
  int cases = 0;
  forEachCase([&](const Model& model, std::optional<int> cost) {
    const auto run = [&](Findings& findings) {
      MemoryBudget budget;
      const std::unique_ptr<Strategy> prover = make(model, budget, findings);
      if (prover) runAlone(*prover);
      return prover != nullptr;
    };
    Findings fresh;
    if (!run(fresh)) return;
    expectExact(model, fresh, cost);
    ++cases;
    if (!cost) return;

    Findings capped(*cost);
    run(capped);
    expectExact(model, capped, cost);

    Findings given;
    if (const auto route = randomRoute(model, random)) given.offer(*route);
    run(given);
    expectExact(model, given, cost);
  });
  return cases;
}

template <class Prover>
std::unique_ptr<Strategy> makeIfGuaranteed(const Model& model, MemoryBudget& budget, Findings& findings) {
  if (!model.guarantees().cover(Prover::kNeeds)) return nullptr;
  return std::make_unique<Prover>(model, budget, findings);
}

}  // namespace heist::testing
