#include "shop/rules/shop.hpp"

#include <algorithm>
#include <utility>

namespace heist {
namespace {

bool within(int value, int least, int most) { return value >= least && value <= most; }

bool allWithin(const std::vector<int>& values, int least, int most) {
  return std::ranges::all_of(values, [&](int value) { return within(value, least, most); });
}

constexpr int kDoorFields = 4;

bool hasSoundDoors(const RawShop& raw) {
  if (raw.doors.size() % kDoorFields != 0) return false;
  for (int at = 0; at < sizeOf(raw.doors); at += kDoorFields) {
    const int* door = &raw.doors[at];
    if (!within(door[0], 0, sizeOf(raw.rails) - 1) || !within(door[1], kUp, kRight) ||
        !within(door[2], 0, door[3]) || door[3] >= kMostSide) {
      return false;
    }
  }
  return true;
}

const char* findRangeFault(const RawShop& raw) {
  if (!within(raw.rows, 1, kMostSide) || !within(raw.columns, 1, kMostSide)) {
    return "a shop has 1 to 32 rows and columns";
  }
  const int area = raw.rows * raw.columns;
  const int pieces = sizeOf(raw.rails);
  if (pieces > kMostPieces) return "a shop has at most 128 pieces";
  if (sizeOf(raw.cells) != area || !allWithin(raw.cells, kWall, pieces - 1)) return "bad cells";
  if (!allWithin(raw.gates, 0, area - 1)) return "bad gates";
  if (!allWithin(raw.rails, 0, static_cast<int>(Rail::vertical))) return "bad rails";
  if (!within(raw.count, 0, static_cast<int>(Count::moves))) return "bad count";
  if (raw.ice && raw.count != static_cast<int>(Count::slides)) return "ice is counted in slides";
  if (!allWithin(raw.partitionsRight, 0, area - 1) || !allWithin(raw.partitionsBelow, 0, area - 1))
    return "bad partitions";
  if (!within(raw.sofa, -1, pieces - 1)) return "bad sofa";
  if (!raw.groups.empty() &&
      (sizeOf(raw.groups) != pieces || !allWithin(raw.groups, kNoGroup, kMostPieces))) {
    return "bad groups";
  }
  if (!hasSoundDoors(raw)) return "bad doors";
  if (raw.goal.empty() && raw.exit == -1) return nullptr;
  if (!raw.doors.empty()) return "a shop with doors has no other goal";
  if (raw.goal.empty()) return within(raw.exit, kUp, kRight) && raw.sofa >= 0 ? nullptr : "bad exit";
  return sizeOf(raw.goal) == area && allWithin(raw.goal, kWall, pieces - 1) ? nullptr : "bad goal";
}

std::vector<std::vector<Place>> cellsByPiece(const std::vector<int>& grid, const RawShop& raw) {
  std::vector<std::vector<Place>> cells(raw.rails.size());
  for (int index = 0; index < sizeOf(grid); ++index) {
    if (grid[index] >= 0) cells[grid[index]].push_back({index / raw.columns, index % raw.columns});
  }
  return cells;
}

Piece pieceOn(const std::vector<Place>& cells) {
  Piece piece;
  piece.start = {cells.front().row, std::ranges::min(cells, {}, &Place::column).column};
  piece.shape.rows.resize(cells.back().row - piece.start.row + 1);
  for (const Place cell : cells) {
    const Place offset{cell.row - piece.start.row, cell.column - piece.start.column};
    piece.shape.cells.push_back(offset);
    piece.shape.rows[offset.row] |= 1U << offset.column;
    piece.shape.width = std::max(piece.shape.width, offset.column + 1);
  }
  return piece;
}

}  // namespace

std::vector<PieceId> Shop::ids() const {
  std::vector<PieceId> ids(pieces.size());
  for (int number = 0; number < sizeOf(ids); ++number) ids[number] = pieceId(number);
  return ids;
}

bool Shop::hasDoors() const {
  return std::ranges::any_of(pieces, [](const Piece& piece) { return !piece.doors.empty(); });
}

std::vector<PieceId> Shop::groupOf(PieceId piece) const {
  if ((*this)[piece].group == kNoGroup) return {piece};
  std::vector<PieceId> members = ids();
  std::erase_if(members, [&](PieceId other) { return (*this)[other].group != (*this)[piece].group; });
  return members;
}

bool Shop::touchesExit(Place place) const {
  const Shape& shape = (*this)[sofa].shape;
  const std::array gaps{place.row, rows - shape.height() - place.row, place.column,
                        columns - shape.width - place.column};
  return gaps[*exit] == 0;
}

std::optional<std::vector<Place>> Shop::wayOut(PieceId piece, Place place, Direction direction) const {
  const Shape& shape = (*this)[piece].shape;
  const int first = isVertical(direction) ? place.column : place.row;
  const int last = first + (isVertical(direction) ? shape.width : shape.height()) - 1;
  const auto admits = [&](Door door) {
    return door.side == direction && door.first <= first && last <= door.last;
  };
  if (!std::ranges::any_of((*this)[piece].doors, admits)) return std::nullopt;

  CellSet passed;
  passed.add(shape, place);
  std::vector<Place> cells;
  bool touches = false;
  for (const Place offset : shape.cells) {
    std::vector<Place> line;
    for (Place cell = (place + offset).moved(direction); contains(cell); cell = cell.moved(direction))
      line.push_back(cell);
    while (!line.empty() && walls.has(line.back())) line.pop_back();
    touches = touches || line.empty();
    for (const Place cell : line) {
      if (!passed.has(cell)) cells.push_back(cell);
      passed.add(cell);
    }
  }
  if (!touches) return std::nullopt;
  return cells;
}

std::variant<Shop, std::string> makeShop(const RawShop& raw) {
  if (const char* fault = findRangeFault(raw)) return fault;
  Shop shop;
  shop.rows = raw.rows;
  shop.columns = raw.columns;
  shop.sofa = pieceId(raw.sofa);
  shop.count = static_cast<Count>(raw.count);
  if (raw.goal.empty() && raw.exit != -1) shop.exit = static_cast<Direction>(raw.exit);
  shop.ice = raw.ice;
  const auto cellAt = [&](int index) { return Place{index / shop.columns, index % shop.columns}; };
  for (int index = 0; index < sizeOf(raw.cells); ++index) {
    if (raw.cells[index] == kWall) shop.walls.add(cellAt(index));
  }
  for (const int index : raw.gates) shop.gates.add(cellAt(index));
  for (const int index : raw.partitionsRight) shop.partitions.add(cellAt(index), kRight);
  for (const int index : raw.partitionsBelow) shop.partitions.add(cellAt(index), kDown);

  const auto starts = cellsByPiece(raw.cells, raw);
  const auto goals = cellsByPiece(raw.goal, raw);
  for (int index = 0; index < sizeOf(starts); ++index) {
    if (starts[index].empty()) return "a piece has no cells";
    Piece piece = pieceOn(starts[index]);
    piece.rail = static_cast<Rail>(raw.rails[index]);
    if (index != raw.sofa && shop.gates.overlaps(piece.shape, piece.start))
      return "furniture starts on a gate";
    if (shop.partitions.cuts(piece.shape, piece.start)) return "a partition runs through a piece";
    if (!goals[index].empty()) {
      const Piece goal = pieceOn(goals[index]);
      if (goal.shape != piece.shape) return "a goal has another shape than its piece";
      if (shop.partitions.cuts(goal.shape, goal.start)) return "a partition runs through a goal";
      piece.goal = goal.start;
    }
    if (!raw.groups.empty()) piece.group = raw.groups[index];
    for (const Piece& other : shop.pieces) {
      const bool alike = other.shape == piece.shape && other.rail == piece.rail;
      if (piece.group != kNoGroup && other.group == piece.group && !alike)
        return "a group has pieces of two shapes or rails";
    }
    shop.pieces.push_back(std::move(piece));
  }
  for (int at = 0; at < sizeOf(raw.doors); at += kDoorFields) {
    const int* door = &raw.doors[at];
    const Door opening{static_cast<Direction>(door[1]), door[2], door[3]};
    std::vector<Door>& doors = shop.pieces[door[0]].doors;
    // The list is kept sorted and free of duplicates, so that pieces with the same doors have equal lists.
    const auto keyOf = [](Door one) { return (one.side * kMostSide + one.first) * kMostSide + one.last; };
    const auto place = std::ranges::lower_bound(doors, keyOf(opening), {}, keyOf);
    if (place == doors.end() || *place != opening) doors.insert(place, opening);
  }
  return shop;
}

std::vector<int> drawCells(const Shop& shop, const std::vector<Place>& places) {
  std::vector<int> cells;
  for (int row = 0; row < shop.rows; ++row) {
    for (int column = 0; column < shop.columns; ++column) {
      cells.push_back(shop.walls.has({row, column}) ? kWall : kFloor);
    }
  }
  for (int piece = 0; piece < sizeOf(places); ++piece) {
    if (places[piece] == kOutside) continue;
    for (const Place offset : shop.pieces[piece].shape.cells) {
      const Place cell = places[piece] + offset;
      cells[cell.row * shop.columns + cell.column] = piece;
    }
  }
  return cells;
}

}  // namespace heist
