#include <fstream>
#include <sstream>

#include "oracle/cases.hpp"
#include "shop/portfolio/portfolio.hpp"

namespace heist::testing {
namespace {

Picture rowsOf(const std::string& text) {
  Picture rows;
  std::istringstream stream(text);
  for (std::string row; std::getline(stream, row, '/');) rows.push_back(row);
  return rows;
}

Count countNamed(const std::string& name) {
  if (name == "pushes") return Count::pushes;
  return name == "slides" ? Count::slides : Count::moves;
}

// tests/lib/shop/fingerprint.test.ts holds the WebAssembly build to the same file.
TEST(Fingerprint, IsTheRecordedOne) {
  std::ifstream file(FIXTURES "/fingerprints.txt");
  int plans = 0;
  for (std::string line; std::getline(file, line);) {
    if (line.starts_with('#')) continue;
    std::string count;
    std::string start;
    std::string goal;
    int cost = 0;
    std::uint64_t positions = 0;
    std::istringstream(line) >> count >> cost >> positions >> start >> goal;
    const Shop shop = shopOf(rowsOf(start), {.count = countNamed(count), .goal = rowsOf(goal)});
    Portfolio solver(shop);
    while (solver.step() == Status::running) {
    }
    expectExact(solver.model(), solver.findings(), cost < 0 ? std::nullopt : std::optional(cost));
    EXPECT_EQ(solver.findings().positions(), positions) << line;
    ++plans;
  }
  EXPECT_GT(plans, 5);
}

}  // namespace
}  // namespace heist::testing
