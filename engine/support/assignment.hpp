#pragma once

#include <algorithm>
#include <limits>
#include <vector>

namespace heist {

// The cheapest way to give each row a column of its own, by the Hungarian method in its form with shortest
// augmenting paths. There are at least as many columns as rows.
class Assignment {
 public:
  // Returns the total of `cost(row, column)`.
  template <class Cost>
  int solve(int rows, int columns, const Cost& cost) {
    // The last column is a dummy, where the augmenting path of each new row starts.
    rowOf_.assign(columns + 1, -1);
    rowPrices_.assign(rows, 0);
    columnPrices_.assign(columns + 1, 0);
    for (int row = 0; row < rows; ++row) {
      rowOf_[columns] = row;
      slack_.assign(columns + 1, std::numeric_limits<int>::max());
      cameFrom_.assign(columns + 1, columns);
      inTree_.assign(columns + 1, 0);
      int column = columns;
      while (rowOf_[column] >= 0) column = growTree(column, columns, cost);
      for (; column != columns; column = cameFrom_[column]) rowOf_[column] = rowOf_[cameFrom_[column]];
    }
    return -columnPrices_[columns];
  }

  // The row that was given this column, or -1 if none was.
  [[nodiscard]] int rowOf(int column) const { return rowOf_[column]; }

 private:
  template <class Cost>
  int growTree(int last, int columns, const Cost& cost) {
    inTree_[last] = 1;
    const int row = rowOf_[last];
    int nearest = -1;
    for (int column = 0; column < columns; ++column) {
      if (inTree_[column] != 0) continue;
      const int reduced = cost(row, column) - rowPrices_[row] - columnPrices_[column];
      if (reduced < slack_[column]) {
        slack_[column] = reduced;
        cameFrom_[column] = last;
      }
      if (nearest < 0 || slack_[column] < slack_[nearest]) nearest = column;
    }
    const int rise = slack_[nearest];
    for (int column = 0; column <= columns; ++column) {
      if (inTree_[column] != 0) {
        rowPrices_[rowOf_[column]] += rise;
        columnPrices_[column] -= rise;
      } else {
        slack_[column] -= rise;
      }
    }
    return nearest;
  }

  std::vector<int> rowOf_;
  std::vector<int> rowPrices_;
  std::vector<int> columnPrices_;
  std::vector<int> slack_;
  std::vector<int> cameFrom_;
  std::vector<char> inTree_;
};

}  // namespace heist
