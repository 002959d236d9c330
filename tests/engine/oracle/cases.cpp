#include "oracle/cases.hpp"

#include <cstdlib>
#include <string>

#include "shop/model/move_generator.hpp"
#include "shop/model/route.hpp"

namespace heist::testing {

const std::vector<Case>& smallCases() {
  static const std::vector<Case> kCases = [] {
    const char* factor = std::getenv("SOFA_HEIST_CASES");
    std::vector<Case> cases;
    Random random(353);
    const auto add = [&](Count count, const Recipe& recipe) {
      Shop shop = randomShop(random, count, recipe);
      const auto cost = naiveCost(shop);
      cases.push_back({std::move(shop), cost});
    };
    const auto recipeFor = [](int round) {
      Recipe recipe = round % 8 == 0 ? Recipe{3, 10, 3} : Recipe{4, 5, 5, round % 3 == 0};
      recipe.twist =
          std::array{Twist::none, Twist::groups, Twist::none, Twist::doors, Twist::doors}[round % 5];
      return recipe;
    };
    const int rounds = 300 * (factor != nullptr ? std::stoi(factor) : 1);
    for (int left = rounds; left > 0; --left) {
      for (const Count count : {Count::pushes, Count::slides, Count::moves}) add(count, recipeFor(left));
    }
    for (int left = rounds; left > 0; --left) {
      Recipe recipe = recipeFor(left);
      recipe.partitions = true;
      // Partitions hinder large pieces so much that most such shops are impossible at sight.
      recipe.singleCells = left % 7 < 2;
      recipe.mostPieces = std::min(recipe.mostPieces, recipe.singleCells ? 3 : 4);
      add(static_cast<Count>(left / 3 % 3), recipe);
      recipe.ice = true;
      recipe.partitions = left % 2 == 0;
      recipe.singleCells = left % 7 < 4;
      add(Count::slides, recipe);
    }
    return cases;
  }();
  return kCases;
}

std::optional<Route> randomRoute(const Model& model, Random& random) {
  const Count count = model.guarantees().reversibleOnFloor ? Count::pushes : model.count();
  MoveGenerator generator(model, count);
  Position position = model.start();
  Route walk;
  while (!model.solved(position)) {
    const auto moves = generator.movesFrom(position);
    if (moves.empty() || walk.size() == 200) return std::nullopt;
    walk.push_back(moves[random.below(sizeOf(moves))]);
    position[walk.back().piece] = walk.back().to;
  }
  return recount(model, walk, count, model.count());
}

void expectSound(const Model& model, const Findings& findings, std::optional<int> cost) {
  EXPECT_TRUE(findings.consistent());
  if (findings.best()) {
    EXPECT_TRUE(model.replay(*findings.best()));
    EXPECT_GE(findings.upperBound(), cost.value_or(kNever));
  }
  if (cost) {
    EXPECT_FALSE(findings.impossible());
    EXPECT_LE(findings.lowerBound(), *cost);
  }
}

void expectExact(const Model& model, const Findings& findings, std::optional<int> cost) {
  expectSound(model, findings, cost);
  EXPECT_TRUE(findings.settled());
  EXPECT_EQ(findings.upperBound(), cost.value_or(kNever));
}

}  // namespace heist::testing
