#include <iostream>
#include <sofa_heist/sofa_heist.hpp>

int main() {
  std::cout << heist::leastPushes({"......", ".BBB.X", ".B.B.X", "DDCC.Y", "..AAAY"}) << " pushes\n";

  const heist::ShopPlan klotski{
      .grid = {"BAAC", "BAAC", "DEEF", "DGHF", "I..J"},
      .count = heist::Count::moves,
      .goal = heist::Grid{"....", "....", "....", ".AA.", ".AA."},
  };
  const heist::ShopResult result = heist::solveShop(klotski, {.time = std::chrono::seconds(20)});
  if (result.outcome == heist::Outcome::optimal) std::cout << *result.cost << " moves:";
  for (const heist::ShopStep& step : result.steps) std::cout << ' ' << step.piece << '-' << step.path;
  std::cout << '\n';
}
