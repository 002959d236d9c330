#include "oracle/shops.hpp"

#include <algorithm>
#include <deque>
#include <numeric>
#include <set>
#include <unordered_set>
#include <utility>

#include "shop/rules/board.hpp"

namespace heist::testing {
namespace {

std::vector<int> cellsOf(const Picture& picture, const std::string& labels) {
  std::vector<int> cells;
  for (const std::string& row : picture) {
    for (const char cell : row) {
      const std::size_t piece = labels.find(cell);
      const int empty = cell == '#' ? kWall : kFloor;
      cells.push_back(piece == std::string::npos ? empty : static_cast<int>(piece));
    }
  }
  return cells;
}

bool tryToPlace(Picture& picture, const Picture& shape, char label, Random& random) {
  const int top = random.below(sizeOf(picture));
  const int left = random.below(sizeOf(picture[0]));
  Picture placed = picture;
  for (int row = 0; row < sizeOf(shape); ++row) {
    for (int column = 0; column < sizeOf(shape[row]); ++column) {
      if (shape[row][column] == '.') continue;
      if (top + row >= sizeOf(placed) || left + column >= sizeOf(placed[0])) return false;
      if (std::exchange(placed[top + row][left + column], label) != '.') return false;
    }
  }
  picture = placed;
  return true;
}

bool place(Picture& picture, const Picture& shape, char label, Random& random) {
  for (int attempt = 0; attempt < 20; ++attempt) {
    if (tryToPlace(picture, shape, label, random)) return true;
  }
  return false;
}

const Picture& randomShape(Random& random, bool symmetric) {
  static const std::vector<Picture> kShapes{{"X"},          {"XX"},  {"X", "X"},   {"XX"},       {"X", "X"},
                                            {"XX", "XX"},   {"XXX"}, {"XX", "X."}, {"XX", ".X"}, {"X.", "XX"},
                                            {"XXX", "X.X"}, {"X.X"}, {"X.", ".X"}};
  return kShapes[random.below(symmetric ? 9 : sizeOf(kShapes))];
}

void addDoors(Rules& rules, const Picture& picture, char endLabel, Random& random) {
  for (int left = 1 + random.below(3); left > 0; --left) {
    const Direction side = kDirections[random.below(4)];
    const int length = isVertical(side) ? sizeOf(picture[0]) : sizeOf(picture);
    const int first = random.below(2) == 0 ? 0 : random.below(length);
    DoorFor door{{side, first, std::min(first + 1 + random.below(3), length - 1)}, ""};
    for (char label = 'A'; label < endLabel; ++label) {
      if (random.below(3) == 0) door.labels += label;
    }
    rules.doors.push_back(door);
  }
}

// On about one side of a cell in seven, the outer edges among them, but through no piece or goal.
Picture randomPartitions(const Picture& picture, const Picture& goal, Random& random) {
  const auto joins = [](const Picture& grid, Place cell, Place next) {
    return next.row < sizeOf(grid) && next.column < sizeOf(grid[0]) && grid[cell.row][cell.column] >= 'A' &&
           grid[cell.row][cell.column] == grid[next.row][next.column];
  };
  Picture marks = picture;
  for (int row = 0; row < sizeOf(picture); ++row) {
    for (int column = 0; column < sizeOf(picture[0]); ++column) {
      const Place cell{row, column};
      const auto draws = [&](Direction side) {
        const bool fits = !joins(picture, cell, cell.moved(side)) && !joins(goal, cell, cell.moved(side));
        return random.below(7) == 0 && fits ? 1 : 0;
      };
      const int right = draws(kRight);
      marks[row][column] = ".RBX"[right + 2 * draws(kDown)];
    }
  }
  return marks;
}

std::optional<Shop> tryRandomShop(Random& random, Count count, const Recipe& recipe) {
  const int rows = std::max(1, recipe.mostRows - random.below(3));
  const int columns = std::max(1, recipe.mostColumns - random.below(3));
  Picture picture(rows, std::string(columns, '.'));
  const auto sometimes = [&] { return random.below(recipe.symmetric ? 12 : 4) == 0; };
  while (sometimes()) place(picture, {"X"}, '#', random);
  Rules rules{.count = count, .exit = kDirections[random.below(4)]};
  if (recipe.twist == Twist::groups || (recipe.twist == Twist::none && random.below(3) == 0))
    rules.goal = picture;

  char label = 'A';
  const Picture cell{"X"};
  const Picture* shape = nullptr;
  std::string* rail = nullptr;
  for (int left = recipe.mostPieces; left > 0; --left) {
    const bool isTwin = recipe.twist != Twist::none && label != 'A' && random.below(2) == 0;
    const Picture& next = isTwin ? *shape : recipe.singleCells ? cell : randomShape(random, recipe.symmetric);
    if (!place(picture, next, label, random)) continue;
    shape = &next;
    const bool joins = isTwin && recipe.twist == Twist::groups && random.below(4) > 0;
    if (!rules.goal.empty() && random.below(3) <= (label == 'A' || joins ? 1 : 0))
      place(rules.goal, next, label, random);
    if (!isTwin) rail = nullptr;
    if (!isTwin && random.below(8) == 0) rail = random.below(2) == 0 ? &rules.horizontal : &rules.vertical;
    if (rail != nullptr) *rail += label;
    if (recipe.twist == Twist::groups) (joins ? rules.alike.back() : rules.alike.emplace_back()) += label;
    ++label;
  }
  if (label == 'A') return std::nullopt;
  if (recipe.twist == Twist::doors) addDoors(rules, picture, label, random);
  rules.gates = picture;
  while (sometimes()) place(rules.gates, {"X"}, '=', random);
  if (recipe.partitions) rules.partitions = randomPartitions(picture, rules.goal, random);
  rules.ice = recipe.ice;
  Shop shop = shopOf(picture, rules);
  if (Board(shop).solved()) return std::nullopt;
  return shop;
}

void shuffle(std::vector<int>& values, Random& random) {
  for (int index = sizeOf(values) - 1; index > 0; --index)
    std::swap(values[index], values[random.below(index + 1)]);
}

}  // namespace

RawShop rawShopOf(const Picture& picture, const Rules& rules) {
  std::set<char> found;
  for (const std::string& row : picture) found.insert(row.begin(), row.end());
  found.erase('.');
  found.erase('#');
  const std::string labels(found.begin(), found.end());

  RawShop raw;
  raw.rows = sizeOf(picture);
  raw.columns = sizeOf(picture[0]);
  raw.cells = cellsOf(picture, labels);
  raw.goal = cellsOf(rules.goal, labels);
  raw.exit = rules.doors.empty() ? rules.exit : -1;
  raw.sofa = found.contains('A') ? static_cast<int>(labels.find('A')) : -1;
  raw.count = static_cast<int>(rules.count);
  const std::vector<int> gates = cellsOf(rules.gates, "=");
  for (int cell = 0; cell < sizeOf(gates); ++cell) {
    if (gates[cell] == 0) raw.gates.push_back(cell);
  }
  raw.ice = rules.ice;
  const std::vector<int> marks = cellsOf(rules.partitions, "RXB");
  for (int cell = 0; cell < sizeOf(marks); ++cell) {
    if (marks[cell] == 0 || marks[cell] == 1) raw.partitionsRight.push_back(cell);
    if (marks[cell] == 1 || marks[cell] == 2) raw.partitionsBelow.push_back(cell);
  }
  for (const char label : labels) {
    Rail rail = Rail::none;
    if (rules.horizontal.find(label) != std::string::npos) rail = Rail::horizontal;
    if (rules.vertical.find(label) != std::string::npos) rail = Rail::vertical;
    raw.rails.push_back(static_cast<int>(rail));
    const auto group = std::ranges::find_if(
        rules.alike, [&](const std::string& members) { return members.find(label) != std::string::npos; });
    raw.groups.push_back(group == rules.alike.end() ? kNoGroup
                                                    : static_cast<int>(group - rules.alike.begin()));
  }
  for (const auto& [door, users] : rules.doors) {
    for (const char label : users) {
      for (const int field : {static_cast<int>(labels.find(label)), int{door.side}, door.first, door.last})
        raw.doors.push_back(field);
    }
  }
  return raw;
}

Shop shopOf(const Picture& picture, const Rules& rules) {
  return std::get<Shop>(makeShop(rawShopOf(picture, rules)));
}

std::string describe(const Shop& shop) {
  const Board board(shop);
  std::string text = "count " + std::to_string(static_cast<int>(shop.count));
  text += shop.ice ? " on ice" : "";
  text += shop.exit ? ", exit " + std::string(1, "UDLR"[*shop.exit]) : "";
  for (const PieceId id : shop.ids()) {
    const Piece& piece = shop[id];
    text += std::string("; ") + static_cast<char>('A' + numberOf(id));
    if (piece.rail != Rail::none) text += piece.rail == Rail::horizontal ? " -" : " |";
    if (piece.goal)
      text += " to " + std::to_string(piece.goal->row) + "," + std::to_string(piece.goal->column);
    if (piece.group != kNoGroup) text += " group " + std::to_string(piece.group);
    for (const Door door : piece.doors)
      text += std::string(" door ") + "UDLR"[door.side] + std::to_string(door.first) + "-" +
              std::to_string(door.last);
  }
  for (int cell = 0; cell < sizeOf(board.cells()); ++cell) {
    if (cell % shop.columns == 0) text += '\n';
    const int there = board.cells()[cell];
    const char floor = shop.gates.has({cell / shop.columns, cell % shop.columns}) ? '=' : '.';
    const char empty = there == kWall ? '#' : floor;
    text += there >= 0 ? static_cast<char>('A' + there) : empty;
  }
  for (int cell = 0; cell < sizeOf(board.cells()) && !shop.partitions.empty(); ++cell) {
    if (cell % shop.columns == 0) text += cell == 0 ? "\npartitions:\n" : "\n";
    const auto has = [&](Direction side) {
      return shop.partitions.has({cell / shop.columns, cell % shop.columns}, side) ? 1 : 0;
    };
    text += ".RBX"[has(kRight) + 2 * has(kDown)];
  }
  return text;
}

Shop randomShop(Random& random, Count count, const Recipe& recipe) {
  for (;;) {
    if (auto shop = tryRandomShop(random, count, recipe)) return *shop;
  }
}

Shop randomTiles(Random& random, int rows, int columns, int walls) {
  std::vector<int> tiles(static_cast<std::size_t>(rows * columns - walls));
  std::iota(tiles.begin(), tiles.end(), kFloor);
  RawShop raw;
  raw.rows = rows;
  raw.columns = columns;
  raw.rails.resize(tiles.size() - 1);
  for (std::vector<int>* grid : {&raw.cells, &raw.goal}) {
    shuffle(tiles, random);
    *grid = tiles;
    grid->insert(grid->begin(), walls, kWall);
  }
  return std::get<Shop>(makeShop(raw));
}

std::optional<int> naiveCost(const Shop& shop) {
  std::deque<std::pair<Board, int>> queue{{Board(shop), 0}};
  // No piece's number is too large for a character.
  const auto keyOf = [](const Board& board) {
    return std::string(board.cells().begin(), board.cells().end());
  };
  std::unordered_set<std::string> seen{keyOf(queue.front().first)};
  for (; !queue.empty(); queue.pop_front()) {
    const auto& [board, cost] = queue.front();
    if (board.solved()) return cost;
    for (const PieceId piece : shop.ids()) {
      for (const Step& step : board.stepsOf(piece)) {
        Board next = board;
        for (const Direction direction : step.path) next.push(piece, direction);
        if (seen.insert(keyOf(next)).second) queue.emplace_back(std::move(next), cost + 1);
      }
    }
  }
  return std::nullopt;
}

}  // namespace heist::testing
