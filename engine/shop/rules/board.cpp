#include "shop/rules/board.hpp"

#include <algorithm>

namespace heist {

Board::Board(const Shop& shop) : shop_(&shop) {
  for (const Piece& piece : shop.pieces) places_.push_back(piece.start);
  cells_ = drawCells(shop, places_);
}

bool Board::solved() const {
  for (const PieceId piece : shop_->ids()) {
    if (!shop_->meetsGoal(piece, placeOf(piece))) return false;
  }
  return true;
}

std::optional<Obstacle> Board::obstacle(PieceId piece, Place from, Direction direction) const {
  using Kind = Obstacle::Kind;
  if (!(*shop_)[piece].mayGo(direction)) return Obstacle{Kind::rail};
  for (const Place offset : (*shop_)[piece].shape.cells) {
    const Place cell = from.moved(direction) + offset;
    if (cell.row < 0 || cell.row >= shop_->rows || cell.column < 0 || cell.column >= shop_->columns) {
      return Obstacle{Kind::edge};
    }
    const int there = cells_[cell.row * shop_->columns + cell.column];
    if (there == kWall) return Obstacle{Kind::wall};
    if (there != kFloor && there != numberOf(piece)) return Obstacle{Kind::piece, pieceId(there)};
    if (piece != shop_->sofa && shop_->gates.has(cell)) return Obstacle{Kind::gate};
  }
  return std::nullopt;
}

bool Board::joins(Count count, Direction first, Direction second) {
  return count == Count::moves || (count == Count::slides && first == second);
}

void Board::paint(PieceId piece, int value) {
  for (const Place offset : (*shop_)[piece].shape.cells) {
    const Place cell = placeOf(piece) + offset;
    cells_[cell.row * shop_->columns + cell.column] = value;
  }
}

std::optional<Obstacle> Board::push(PieceId piece, Direction direction) {
  if (const auto found = obstacle(piece, placeOf(piece), direction)) return found;
  paint(piece, kFloor);
  places_[numberOf(piece)] = placeOf(piece).moved(direction);
  paint(piece, numberOf(piece));
  if (piece != lastPiece_ || !joins(shop_->count, lastDirection_, direction)) ++cost_;
  lastPiece_ = piece;
  lastDirection_ = direction;
  return std::nullopt;
}

std::vector<Board::Reached> Board::reach(PieceId piece) const {
  std::vector<Reached> reached{{placeOf(piece), 0, kUp}};
  CellSet seen;
  seen.add(placeOf(piece));
  for (int index = 0; index < sizeOf(reached); ++index) {
    const Reached here = reached[index];
    for (const Direction direction : kDirections) {
      if (index > 0 && !joins(shop_->count, here.by, direction)) continue;
      const Place next = here.place.moved(direction);
      if (obstacle(piece, here.place, direction) || seen.has(next)) continue;
      seen.add(next);
      reached.push_back({next, index, direction});
    }
  }
  return reached;
}

Step Board::trace(PieceId piece, const std::vector<Reached>& reached, int index) {
  Step step{piece, {}};
  for (; index > 0; index = reached[index].from) step.path.push_back(reached[index].by);
  std::ranges::reverse(step.path);
  return step;
}

std::vector<Step> Board::stepsOf(PieceId piece) const {
  const auto reached = reach(piece);
  std::vector<Step> steps;
  for (int index = 1; index < sizeOf(reached); ++index) steps.push_back(trace(piece, reached, index));
  return steps;
}

std::optional<Step> Board::stepTo(PieceId piece, Place place) const {
  const auto reached = reach(piece);
  for (int index = 1; index < sizeOf(reached); ++index) {
    if (reached[index].place == place) return trace(piece, reached, index);
  }
  return std::nullopt;
}

}  // namespace heist
