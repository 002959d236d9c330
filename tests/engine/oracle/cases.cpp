#include "oracle/cases.hpp"

#include <cstdlib>
#include <string>

namespace heist::testing {

const std::vector<Case>& smallCases() {
  static const std::vector<Case> kCases = [] {
    const char* factor = std::getenv("SOFA_HEIST_CASES");
    std::vector<Case> cases;
    Random random(353);
    for (int left = 200 * (factor != nullptr ? std::stoi(factor) : 1); left > 0; --left) {
      for (const Count count : {Count::pushes, Count::slides, Count::moves}) {
        const Recipe recipe = left % 8 == 0 ? Recipe{3, 10, 3} : Recipe{4, 5, 5, left % 3 == 0};
        Shop shop = randomShop(random, count, recipe);
        const auto cost = naiveCost(shop);
        cases.push_back({std::move(shop), cost});
      }
    }
    return cases;
  }();
  return kCases;
}

void expectSound(const Model& model, const Findings& findings, std::optional<int> cost) {
  if (findings.best) {
    EXPECT_TRUE(model.replay(*findings.best));
    EXPECT_GE(findings.upperBound(), cost.value_or(kNever));
  }
  if (cost) {
    EXPECT_FALSE(findings.impossible);
    EXPECT_LE(findings.lowerBound, *cost);
  }
}

void expectExact(const Model& model, const Findings& findings, std::optional<int> cost) {
  expectSound(model, findings, cost);
  EXPECT_TRUE(findings.settled());
  EXPECT_EQ(findings.upperBound(), cost.value_or(kNever));
}

}  // namespace heist::testing
