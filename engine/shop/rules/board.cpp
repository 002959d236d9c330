#include "shop/rules/board.hpp"

#include <algorithm>
#include <bitset>

namespace heist {

Board::Board(const Shop& shop) : shop_(&shop) {
  for (const Piece& piece : shop.pieces) places_.push_back(piece.start);
  cells_ = drawCells(shop, places_);
}

bool Board::solved() const {
  if (isSliding()) return false;
  if (shop_->exit) return shop_->touchesExit(placeOf(shop_->sofa));
  for (int number = 0; number < sizeOf(places_); ++number) {
    const Piece& piece = shop_->pieces[number];
    if (!piece.doors.empty() && places_[number] != kOutside) return false;
    const auto fills = [&](PieceId member) { return placeOf(member) == piece.goal; };
    if (piece.goal && std::ranges::none_of(shop_->groupOf(pieceId(number)), fills)) return false;
  }
  return true;
}

std::optional<Obstacle> Board::obstacleOn(PieceId piece, Place cell) const {
  using Kind = Obstacle::Kind;
  if (!shop_->contains(cell)) return Obstacle{Kind::edge};
  const int there = cells_[cell.row * shop_->columns + cell.column];
  if (there == kWall) return Obstacle{Kind::wall};
  if (there != kFloor && there != numberOf(piece)) return Obstacle{Kind::piece, pieceId(there)};
  if (piece != shop_->sofa && shop_->gates.has(cell)) return Obstacle{Kind::gate};
  return std::nullopt;
}

std::variant<Place, Obstacle> Board::tryPush(PieceId piece, Place from, Direction direction) const {
  using Kind = Obstacle::Kind;
  if (from == kOutside) return Obstacle{Kind::gone};
  if (!(*shop_)[piece].mayGo(direction)) return Obstacle{Kind::rail};
  const Shape& shape = (*shop_)[piece].shape;
  if (shop_->partitions.stopsPush(shape, from, direction)) return Obstacle{Kind::partition};
  if (const auto way = shop_->wayOut(piece, from, direction)) {
    if (shop_->partitions.stopsExit(shape, from, direction)) return Obstacle{Kind::partition};
    const auto blocked =
        std::ranges::find_if(*way, [&](Place cell) { return obstacleOn(piece, cell).has_value(); });
    if (blocked == way->end()) return kOutside;
    return obstacleOn(piece, *blocked).value_or(Obstacle{});
  }
  for (const Place offset : shape.cells) {
    const auto obstacle = obstacleOn(piece, from.moved(direction) + offset);
    if (!obstacle) continue;
    const bool missesDoor = obstacle->kind == Kind::edge && !(*shop_)[piece].doors.empty();
    return missesDoor ? Obstacle{Kind::door} : *obstacle;
  }
  return from.moved(direction);
}

bool Board::slidesOn(PieceId piece, Place place, Direction direction) const {
  return shop_->ice && std::holds_alternative<Place>(tryPush(piece, place, direction));
}

bool Board::isSliding() const {
  return lastPiece_ != PieceId::none && slidesOn(lastPiece_, placeOf(lastPiece_), lastDirection_);
}

bool Board::joins(Count count, Direction first, Direction second) {
  return count == Count::moves || (count == Count::slides && first == second);
}

void Board::paint(PieceId piece, int value) {
  if (placeOf(piece) == kOutside) return;
  for (const Place offset : (*shop_)[piece].shape.cells) {
    const Place cell = placeOf(piece) + offset;
    cells_[cell.row * shop_->columns + cell.column] = value;
  }
}

std::optional<Obstacle> Board::push(PieceId piece, Direction direction) {
  if (isSliding() && (piece != lastPiece_ || direction != lastDirection_))
    return Obstacle{Obstacle::Kind::sliding, lastPiece_};
  const auto outcome = tryPush(piece, placeOf(piece), direction);
  if (const auto* obstacle = std::get_if<Obstacle>(&outcome)) return *obstacle;
  paint(piece, kFloor);
  places_[numberOf(piece)] = std::get<Place>(outcome);
  paint(piece, numberOf(piece));
  if (piece != lastPiece_ || !joins(shop_->count, lastDirection_, direction)) ++cost_;
  lastPiece_ = piece;
  lastDirection_ = direction;
  return std::nullopt;
}

std::vector<Board::Reached> Board::reach(PieceId piece) const {
  std::vector<Reached> reached{{placeOf(piece), 0, kUp, false}};
  std::bitset<kMostCells + 1> seen;
  seen[placeOf(piece).index()] = true;
  for (int index = 0; index < sizeOf(reached); ++index) {
    const Reached here = reached[index];
    for (const Direction direction : kDirections) {
      if (index > 0 && !joins(shop_->count, here.by, direction)) continue;
      const auto outcome = tryPush(piece, here.place, direction);
      const auto* next = std::get_if<Place>(&outcome);
      if (next == nullptr || seen[next->index()]) continue;
      seen[next->index()] = true;
      reached.push_back({*next, index, direction, !slidesOn(piece, *next, direction)});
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
  for (int index = 1; index < sizeOf(reached); ++index) {
    if (reached[index].mayStop) steps.push_back(trace(piece, reached, index));
  }
  return steps;
}

std::optional<Step> Board::stepTo(PieceId piece, Place place) const {
  const auto reached = reach(piece);
  for (int index = 1; index < sizeOf(reached); ++index) {
    if (reached[index].mayStop && reached[index].place == place) return trace(piece, reached, index);
  }
  return std::nullopt;
}

}  // namespace heist
