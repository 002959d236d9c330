// Solves shops with the C++ library. Each line of the input is a count from 0 to 2, the sofa, a grid and its
// goal, with slashes between rows; a goal of "-" is the top. Each line of the output is the cost, the
// positions and the milliseconds.
#include <iostream>
#include <sofa_heist/sofa_heist.hpp>
#include <sstream>

heist::Grid gridOf(const std::string& text) {
  heist::Grid grid;
  std::istringstream rows(text);
  for (std::string row; std::getline(rows, row, '/');) grid.push_back(row);
  return grid;
}

int main() {
  int count = 0;
  char sofa = 0;
  for (std::string grid, goal; std::cin >> count >> sofa >> grid >> goal;) {
    heist::ShopPlan plan{.grid = gridOf(grid), .count = static_cast<heist::Count>(count), .sofa = sofa};
    if (goal != "-") plan.goal = gridOf(goal);
    const auto started = std::chrono::steady_clock::now();
    const heist::ShopResult result = heist::solveShop(plan);
    const std::chrono::duration<double, std::milli> taken = std::chrono::steady_clock::now() - started;
    std::cout << result.cost.value_or(-1) << ' ' << result.positions << ' ' << taken.count() << '\n';
  }
}
