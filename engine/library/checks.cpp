#include "library/checks.hpp"

#include <algorithm>
#include <cstdio>
#include <cstdlib>
#include <iterator>
#include <set>
#include <utility>

namespace heist {
namespace {

using std::to_string;

bool isLabel(char cell) {
  const auto within = [&](char first, char last) { return cell >= first && cell <= last; };
  return within('A', 'Z') || within('a', 'z') || within('0', '9') || static_cast<unsigned char>(cell) >= 128;
}

bool isShopCell(char cell) { return cell == '.' || cell == '#' || isLabel(cell); }
bool has(const std::string& labels, char label) { return labels.find(label) != std::string::npos; }

std::vector<Place> cellsOf(const Grid& grid, char wanted) {
  std::vector<Place> cells;
  for (int row = 0; row < sizeOf(grid); ++row) {
    for (int column = 0; column < sizeOf(grid[row]); ++column) {
      if (grid[row][column] == wanted) cells.push_back({row, column});
    }
  }
  return cells;
}

std::vector<Place> shapeOf(const Grid& grid, char label) {
  std::vector<Place> cells = cellsOf(grid, label);
  const Place first = cells.front();
  for (Place& cell : cells) cell = {cell.row - first.row, cell.column - first.column};
  return cells;
}

bool isConnected(std::vector<Place> cells) {
  std::vector<Place> reached{cells.front()};
  for (std::size_t index = 0; index < reached.size(); ++index) {
    for (const Direction direction : kDirections) {
      const Place next = reached[index].moved(direction);
      if (next != reached.front() && std::erase(cells, next) > 0) reached.push_back(next);
    }
  }
  return cells.size() == 1;
}

// Turns a plan into a RawShop, and fails at the first thing that is wrong with it.
class PlanReader {
 public:
  explicit PlanReader(const ShopPlan& plan) : plan_(plan), labels_(labelsOf(plan.grid)) {
    checkGrid(plan.grid, "grid", kMostSide, isShopCell);
    if (sizeOf(labels_) > kMostPieces)
      fail("The shop has " + to_string(labels_.size()) + " pieces, past the limit of 128.");
    if (plan.count > Count::moves) fail("The count must be pushes, slides or moves.");
    if (plan.ice && plan.count != Count::slides) fail("On ice the count must be slides.");
    raw_.ice = plan.ice;
    raw_.rows = sizeOf(plan.grid);
    raw_.columns = sizeOf(plan.grid[0]);
    raw_.cells = numbered(plan.grid);
    raw_.count = static_cast<int>(plan.count);
    raw_.sofa = has(labels_, plan.sofa) ? pieceOf(plan.sofa, "sofa") : -1;
    readPieces();
    readGoal();
    readGates();
    readPartitions();
    readGroups();
    for (const ShopPlan::Door& door : plan.doors) readDoor(door);
  }

  [[nodiscard]] const RawShop& raw() const { return raw_; }

 private:
  [[nodiscard]] int pieceOf(char label, const std::string& member) const {
    if (!has(labels_, label))
      fail("The " + member + " names " + nameOf(label) + ", which is not in the shop.");
    return static_cast<int>(labels_.find(label));
  }

  [[nodiscard]] std::vector<int> numbered(const Grid& grid) const {
    std::vector<int> cells;
    for (const std::string& row : grid) {
      for (const char cell : row)
        cells.push_back(isLabel(cell) ? pieceOf(cell, "goal") : cell == '#' ? kWall : kFloor);
    }
    return cells;
  }

  void checkOverlay(const Grid& grid, const std::string& name, bool (*isCell)(char)) const {
    checkGrid(grid, name, kMostSide, isCell);
    if (sizeOf(grid) != raw_.rows || sizeOf(grid[0]) != raw_.columns)
      fail("The " + name + " must have as many rows and columns as the shop.");
  }

  void readPieces() {
    raw_.rails.resize(labels_.size());
    for (const char label : plan_.horizontal)
      raw_.rails[pieceOf(label, "horizontal rail")] = static_cast<int>(Rail::horizontal);
    for (const char label : plan_.vertical) {
      raw_.rails[pieceOf(label, "vertical rail")] = static_cast<int>(Rail::vertical);
      if (has(plan_.horizontal, label)) fail(nameOf(label) + " is on both a horizontal and a vertical rail.");
    }
    std::vector<bool> linked(labels_.size());
    for (const char label : plan_.linked) linked[pieceOf(label, "list of linked pieces")] = true;
    for (int piece = 0; piece < sizeOf(labels_); ++piece) {
      if (!linked[piece] && !isConnected(cellsOf(plan_.grid, labels_[piece])))
        fail(nameOf(labels_[piece]) +
             " is in separate parts. Give each its own label, or name it in `linked`.");
    }
  }

  void readGoal() {
    const Side* side = std::get_if<Side>(&plan_.goal);
    const Grid* goal = std::get_if<Grid>(&plan_.goal);
    if (!plan_.doors.empty()) {
      if (side != nullptr || goal != nullptr) fail("A shop with doors has no other goal.");
    } else if (goal == nullptr) {
      if (raw_.sofa < 0) fail("There is no sofa: no piece has the label " + nameOf(plan_.sofa) + ".");
      raw_.exit = directionOf(side != nullptr ? *side : Side::top);
    } else {
      checkOverlay(*goal, "goal", isShopCell);
      raw_.goal = numbered(*goal);
      if (labelsOf(*goal).empty()) fail("The goal names no piece.");
      for (const char label : labelsOf(*goal)) {
        if (shapeOf(*goal, label) != shapeOf(plan_.grid, label))
          fail(nameOf(label) + " has another shape in the goal than in the shop.");
        for (const Place cell : cellsOf(*goal, label)) {
          if (at(cell) == '#') fail("The goal of " + nameOf(label) + " lies on a wall" + whereIs(cell) + ".");
        }
      }
    }
  }

  void readGates() {
    if (plan_.gates.empty()) return;
    checkOverlay(plan_.gates, "grid of gates",
                 [](char cell) { return cell == '=' || cell == '.' || cell == '#'; });
    for (const Place cell : cellsOf(plan_.gates, '=')) {
      if (isLabel(at(cell)) && at(cell) != plan_.sofa)
        fail(nameOf(at(cell)) + " starts on a gate" + whereIs(cell) + ", where only the sofa may stand.");
      raw_.gates.push_back(cell.row * raw_.columns + cell.column);
    }
  }

  void readPartitions() {
    if (plan_.partitions.empty()) return;
    checkOverlay(plan_.partitions, "grid of partitions", [](char cell) { return has("RBX.#", cell); });
    for (const char mark : {'R', 'B', 'X'}) {
      for (const Place cell : cellsOf(plan_.partitions, mark)) {
        if (mark != 'B') readPartition(cell, kRight, raw_.partitionsRight);
        if (mark != 'R') readPartition(cell, kDown, raw_.partitionsBelow);
      }
    }
  }

  void readPartition(Place cell, Direction side, std::vector<int>& partitions) const {
    partitions.push_back(cell.row * raw_.columns + cell.column);
    const Place next = cell.moved(side);
    if (next.row == raw_.rows || next.column == raw_.columns) return;
    const auto check = [&](const Grid& grid, const std::string& what) {
      const char label = grid[cell.row][cell.column];
      if (isLabel(label) && label == grid[next.row][next.column])
        fail("The partition" + whereIs(cell) + " runs through " + what + nameOf(label) + ".");
    };
    check(plan_.grid, "");
    if (const Grid* goal = std::get_if<Grid>(&plan_.goal)) check(*goal, "the goal of ");
  }

  void readGroups() {
    raw_.groups.resize(labels_.size(), kNoGroup);
    for (const std::string& group : plan_.alike) {
      for (const char label : group) {
        const int piece = pieceOf(label, "group");
        const int first = pieceOf(group[0], "group");
        if (std::exchange(raw_.groups[piece], first) != kNoGroup)
          fail(nameOf(label) + " is named twice in `alike`.");
        if (shapeOf(plan_.grid, label) != shapeOf(plan_.grid, group[0]) ||
            raw_.rails[piece] != raw_.rails[first])
          fail(nameOf(group[0]) + " and " + nameOf(label) +
               " are in one group, but differ in shape or rail.");
      }
    }
  }

  void readDoor(const ShopPlan::Door& door) {
    const Direction side = directionOf(door.side);
    const int length = isVertical(side) ? raw_.columns : raw_.rows;
    const int depth = isVertical(side) ? raw_.rows : raw_.columns;
    const int last = door.last.value_or(length - 1);
    const std::string name = "doors[" + to_string(&door - plan_.doors.data()) + "]";
    if (door.first < 0 || door.first > last || last >= length)
      fail(name + " must have 0 <= first <= last < " + to_string(length) + ".");
    std::set<int> outermost;
    for (int along = door.first; along <= last; ++along) {
      for (int inwards = 0; inwards < depth; ++inwards) {
        const int across = side == kUp || side == kLeft ? inwards : depth - 1 - inwards;
        if (at(isVertical(side) ? Place{across, along} : Place{along, across}) == '#') continue;
        outermost.insert(across);
        break;
      }
    }
    if (outermost.empty()) fail(name + " has only wall behind it.");
    if (outermost.size() > 1) fail(name + " is not straight. Give each straight part a door of its own.");
    for (const char label : door.pieces.value_or(labels_))
      raw_.doors.insert(raw_.doors.end(), {pieceOf(label, "door"), side, door.first, last});
  }

  static Direction directionOf(Side side) {
    if (side > Side::right) fail("A side must be top, bottom, left or right.");
    return static_cast<Direction>(side);
  }
  [[nodiscard]] char at(Place cell) const { return plan_.grid[cell.row][cell.column]; }

  const ShopPlan& plan_;
  std::string labels_;
  RawShop raw_;
};

}  // namespace

#ifndef __cpp_exceptions
[[gnu::weak]] void failWithoutExceptions(const char* message) {
  std::fprintf(stderr, "%s\n", message);
  std::abort();
}
#endif

std::string nameOf(char cell) {
  if (cell >= ' ' && cell <= '~') return {'\'', cell, '\''};
  return "the byte " + to_string(static_cast<unsigned char>(cell));
}

std::string whereIs(Place cell) {
  return " in row " + to_string(cell.row + 1) + ", column " + to_string(cell.column + 1);
}

void checkGrid(const Grid& grid, const std::string& name, int mostSide, bool (*isCell)(char)) {
  if (grid.empty() || grid[0].empty()) fail("The " + name + " has no cells in its first row.");
  if (std::cmp_greater(std::max(grid.size(), grid[0].size()), mostSide))
    fail("The " + name + " is past the limit of " + to_string(mostSide) + " rows and columns.");
  for (int row = 0; row < sizeOf(grid); ++row) {
    if (grid[row].size() != grid[0].size()) {
      fail("Row " + to_string(row + 1) + " of the " + name + " has a length of " +
           to_string(grid[row].size()) + ", but the first has " + to_string(grid[0].size()) + ".");
    }
    const auto column = static_cast<int>(std::ranges::find_if_not(grid[row], isCell) - grid[row].begin());
    if (column < sizeOf(grid[row]))
      fail("The " + name + " has " + nameOf(grid[row][column]) + whereIs({row, column}) +
           ", which is no cell.");
  }
}

void checkLimits(const Limits& limits) {
  if (!(limits.time.count() >= 0)) fail("The time limit must be 0 or more.");
}

std::string labelsOf(const Grid& grid) {
  std::set<unsigned char> labels;
  for (const std::string& row : grid) std::ranges::copy_if(row, std::inserter(labels, labels.end()), isLabel);
  return {labels.begin(), labels.end()};
}

Shop checkedShop(const ShopPlan& plan) {
  auto made = makeShop(PlanReader(plan).raw());
  if (const auto* fault = std::get_if<std::string>(&made))
    fail("The engine refused the plan: " + *fault + ".");
  return std::get<Shop>(std::move(made));
}

}  // namespace heist
