#include "shop/solvers/row_by_row/row_by_row.hpp"

#include <algorithm>
#include <utility>

namespace heist {
namespace {

// Nanoseconds, as measured on 11 by 11.
constexpr std::uint64_t kWorkPerState = 40;

int indexIn(const std::vector<int>& values, int value) {
  return static_cast<int>(std::ranges::find(values, value) - values.begin());
}

bool holds(const std::vector<int>& values, int value) { return indexIn(values, value) < sizeOf(values); }

}  // namespace

bool RowByRow::suits(const TilePuzzle& puzzle) {
  return puzzle.unhindered && puzzle.tiles() + 1 == puzzle.cells() &&
         std::min(puzzle.rows, puzzle.columns) >= 2;
}

RowByRow::RowByRow(const Model& model, MemoryBudget& budget, Findings& findings, TilePuzzle puzzle)
    : Strategy(model, budget, findings, kNeeds),
      puzzle_(std::move(puzzle)),
      tileOn_(puzzle_.grid(puzzle_.start)),
      blank_(puzzle_.start.back()),
      wanted_(puzzle_.grid(puzzle_.goal)),
      locked_(puzzle_.cells()) {
  for (int blank = puzzle_.goal.back(); blank + 1 < puzzle_.cells();) {
    wayBack_.insert(wayBack_.begin(), blank);
    const int next = blank + (blank + puzzle_.columns < puzzle_.cells() ? puzzle_.columns : 1);
    std::swap(wanted_[blank], wanted_[next]);
    blank = next;
  }
}

RowByRow::Cells RowByRow::unlocked() const {
  Cells cells;
  for (int cell = 0; cell < puzzle_.cells(); ++cell) {
    if (!locked_[cell]) cells.push_back(cell);
  }
  return cells;
}

void RowByRow::bring(const Cells& tiles, const Cells& area, const GoalTest& isGoal) {
  std::vector<int> digitOf(puzzle_.cells(), -1);
  for (int index = 0; index < sizeOf(area); ++index) digitOf[area[index]] = index;
  const auto encode = [&](const Cells& cells) {
    int state = 0;
    for (int index = sizeOf(cells) - 1; index >= 0; --index)
      state = state * sizeOf(area) + digitOf[cells[index]];
    return state;
  };
  Cells cells{blank_};
  int states = sizeOf(area);
  for (const int tile : tiles) {
    cells.push_back(indexIn(tileOn_, tile));
    states *= sizeOf(area);
  }
  if (std::ranges::any_of(cells, [&](int cell) { return digitOf[cell] < 0; })) return;

  std::vector<int> parents(states, -1);
  std::vector<int> queue{encode(cells)};
  parents[queue[0]] = queue[0];
  Cells moved;
  for (std::size_t head = 0; head < queue.size(); ++head, work_ += kWorkPerState) {
    for (int index = 0, rest = queue[head]; index < sizeOf(cells); ++index, rest /= sizeOf(area)) {
      cells[index] = area[rest % sizeOf(area)];
    }
    if (isGoal(cells)) {
      Cells path;
      for (int state = queue[head]; state != queue[0]; state = parents[state])
        path.push_back(area[state % sizeOf(area)]);
      for (; !path.empty(); path.pop_back()) {
        std::swap(tileOn_[blank_], tileOn_[path.back()]);
        blankPath_.push_back(blank_ = path.back());
      }
      return;
    }
    for (const int next : puzzle_.neighbours[cells[0]]) {
      if (digitOf[next] < 0) continue;
      moved = cells;
      std::ranges::replace(moved, next, cells[0]);
      moved[0] = next;
      if (parents[encode(moved)] >= 0) continue;
      parents[encode(moved)] = queue[head];
      queue.push_back(encode(moved));
    }
  }
}

void RowByRow::bringHome(const Cells& homes, const Cells& area) {
  Cells tiles;
  for (const int home : homes) tiles.push_back(wanted_[home]);
  bring(tiles, area,
        [&](const Cells& cells) { return std::equal(homes.begin(), homes.end(), cells.begin() + 1); });
  for (const int home : homes) locked_[home] = true;
}

// The last tile of a line cannot go in without moving the one before, so those two go in together, by way of
// the three by two cells at the line's end.
void RowByRow::solveLine(bool row) {
  const int length = row ? puzzle_.columns - corner_.column : puzzle_.rows - corner_.row;
  const auto cellAt = [&](int along, int across) {
    const Place place = corner_ + (row ? Place{across, along} : Place{along, across});
    return place.row * puzzle_.columns + place.column;
  };
  for (int along = 0; along < length - 2; ++along) bringHome({cellAt(along, 0)}, unlocked());

  Cells end;
  for (int across = 0; across < 3; ++across) {
    for (const int along : {length - 2, length - 1}) end.push_back(cellAt(along, across));
  }
  const int first = wanted_[end[0]];
  const int second = wanted_[end[1]];
  if (tileOn_[end[0]] != first || tileOn_[end[1]] != second) {
    bring({first}, unlocked(), [&](const Cells& cells) { return cells[1] == end[1]; });
    locked_[end[1]] = true;
    bring({second}, unlocked(),
          [&](const Cells& cells) { return holds(end, cells[0]) && holds(end, cells[1]); });
    bringHome({end[0], end[1]}, end);
  }
  locked_[end[0]] = locked_[end[1]] = true;
  ++(row ? corner_.row : corner_.column);
}

Status RowByRow::step() {
  const int rows = puzzle_.rows - corner_.row;
  const int columns = puzzle_.columns - corner_.column;
  if (std::max(rows, columns) > 2) {
    solveLine(rows >= columns);
    return Status::running;
  }
  const Cells last = unlocked();
  bringHome({last.begin(), last.end() - 1}, last);
  if (tileOn_ == wanted_) {
    blankPath_.insert(blankPath_.end(), wayBack_.begin(), wayBack_.end());
    findings_.offer(routeOfBlank(model_, puzzle_, blankPath_));
  }
  return Status::done;
}

}  // namespace heist
