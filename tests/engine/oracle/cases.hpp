#pragma once

#include <gtest/gtest.h>

#include <cstdint>
#include <limits>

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

// Runs one strategy by itself, until it ends or has done this much work.
inline void runAlone(Strategy& strategy, std::uint64_t work = std::numeric_limits<std::uint64_t>::max()) {
  while (strategy.step() == Status::running && strategy.work() < work) {
  }
}

// Nothing that was found is false.
void expectSound(const Model& model, const Findings& findings, std::optional<int> cost);
// And the question is settled.
void expectExact(const Model& model, const Findings& findings, std::optional<int> cost);

}  // namespace heist::testing
