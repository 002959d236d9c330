#include "shop/model/model.hpp"

#include <algorithm>
#include <utility>

#include "support/fail.hpp"
#include "support/sort.hpp"

namespace heist {
namespace {

// The corners of the places that the goal draws for a piece or its group.
CellSet placesFor(const Shop& shop, PieceId piece) {
  CellSet places;
  for (const PieceId member : shop.groupOf(piece)) {
    if (shop[member].goal) places.add(*shop[member].goal);
  }
  return places;
}

bool playSameRole(const Shop& shop, PieceId piece, const Shop& other, PieceId counterpart) {
  const bool sofaStandsOut =
      shop.exit || !shop.gates.empty() ||
      (!shop.hasDoors() && shop.sofa != PieceId::none && shop[shop.sofa].group == kNoGroup);
  return shop[piece].shape == other[counterpart].shape && shop[piece].rail == other[counterpart].rail &&
         shop[piece].doors == other[counterpart].doors &&
         (!sofaStandsOut || (piece == shop.sofa) == (counterpart == other.sofa)) &&
         placesFor(shop, piece) == placesFor(other, counterpart);
}

}  // namespace

Model::Model(const Shop& shop) : Model(&shop, guaranteesOf(shop)) {
  std::vector<bool> added(shop.pieces.size());
  for (const PieceId first : shop.ids()) {
    if (added[numberOf(first)]) continue;
    const auto kind = std::make_shared<const Kind>(makeKind(shop, first));
    // Members go in reading order, so that the start is already sorted.
    std::vector<PieceId> memberAt(kind->spots(), PieceId::none);
    for (const PieceId piece : shop.ids()) {
      if (piece != first && !areAlike(shop, first, piece)) continue;
      const Spot spot = kind->spotAt(shop[piece].start);
      if (spot != kNoSpot) memberAt[spot] = piece;
    }
    for (int spot = 0; spot < kind->spots(); ++spot) {
      if (memberAt[spot] == PieceId::none) continue;
      added[numberOf(memberAt[spot])] = true;
      add(kind, static_cast<Spot>(spot), memberAt[spot]);
    }
  }
}

void Model::add(std::shared_ptr<const Kind> kind, Spot start, PieceId id) {
  if (kind->hasGoal) {
    const auto smaller = [&](PieceIndex piece) {
      return shape(piece).cells.size() < kind->shape.cells.size();
    };
    goalPieces_.insert(std::ranges::find_if(goalPieces_, smaller), pieces());
  }
  if (kind->spareGroup != kNoGroup) {
    auto quota = std::ranges::find(quotas_, kind->spareGroup, &Quota::group);
    if (quota == quotas_.end()) {
      const auto isSpare = [&](PieceId member) { return !(*shop_)[member].goal; };
      const auto spare = static_cast<int>(std::ranges::count_if(shop_->groupOf(id), isSpare));
      quota = quotas_.insert(quota, {kind->spareGroup, {}, -spare});
    }
    quota->members.push_back(pieces());
    ++quota->needed;
  }
  kinds_.push_back(std::move(kind));
  start_.push_back(start);
  ids_.push_back(id);
}

void Model::require(const Guarantees& needs) const {
  if (!guarantees_.cover(needs))
    fail<std::logic_error>("The engine began a search that these rules do not allow.");
}

Model Model::keeping(const std::vector<int>& pieces) const {
  require({.monotone = true});
  Model part(shop_, guarantees_);
  for (const PieceIndex piece : pieces) part.add(kinds_[piece], start_[piece], ids_[piece]);
  return part;
}

Model Model::labelled(PositionView goals) const {
  Model model(shop_, guarantees_);
  for (PieceIndex piece = 0; piece < pieces(); ++piece) {
    std::shared_ptr<const Kind> own = kinds_[piece];
    if ((*shop_)[ids_[piece]].group != kNoGroup && !shop_->exit && !own->mayLeave()) {
      auto copy = std::make_shared<Kind>(*own);
      copy->spareGroup = kNoGroup;
      copy->hasGoal = goals[piece] != kNoSpot;
      copy->hasGoal ? copy->setGoals(goals.subspan(piece, 1), count()) : copy->dropGoal();
      own = std::move(copy);
    }
    model.add(std::move(own), start_[piece], ids_[piece]);
  }
  return model;
}

std::vector<const Kind*> Model::kinds() const {
  std::vector<const Kind*> kinds(kinds_.size());
  std::ranges::transform(kinds_, kinds.begin(), [](const auto& kind) { return kind.get(); });
  return kinds;
}

std::vector<Place> Model::floor() const {
  std::vector<Place> cells;
  for (int row = 0; row < shop_->rows; ++row) {
    for (int column = 0; column < shop_->columns; ++column) {
      if (!shop_->walls.has({row, column})) cells.push_back({row, column});
    }
  }
  return cells;
}

bool Model::solved(PositionView position) const {
  const auto isHome = [&](PieceIndex piece) { return kind(piece).pushesToGoal[position[piece]] == 0; };
  const auto isMet = [&](const Quota& quota) {
    return std::ranges::count_if(quota.members, isHome) >= quota.needed;
  };
  return std::ranges::all_of(goalPieces_, isHome) && std::ranges::all_of(quotas_, isMet);
}

int Model::sumOverGoals(PositionView position, std::vector<int> Kind::* distances) const {
  const auto distanceOf = [&](PieceIndex piece) { return (kind(piece).*distances)[position[piece]]; };
  int sum = 0;
  for (const PieceIndex piece : goalPieces_) sum += distanceOf(piece);
  for (const Quota& quota : quotas_) {
    std::vector<int> nearest;
    nearest.reserve(quota.members.size());
    for (const PieceIndex piece : quota.members) nearest.push_back(distanceOf(piece));
    sortBy(nearest);
    for (int index = 0; index < quota.needed; ++index) sum += nearest[index];
  }
  return std::min(sum, kNever);
}

CellSet Model::occupied(PositionView position) const {
  CellSet cells;
  for (PieceIndex piece = 0; piece < pieces(); ++piece)
    cells.add(shape(piece), place(piece, position[piece]));
  return cells;
}

std::vector<Place> Model::shopPlaces(PositionView position) const {
  std::vector<Place> places(position.size());
  for (PieceIndex piece = 0; piece < pieces(); ++piece)
    places[numberOf(ids_[piece])] = place(piece, position[piece]);
  return places;
}

std::optional<std::vector<Step>> Model::replay(const Route& route) const {
  std::vector<Arrival> arrivals;
  arrivals.reserve(route.size());
  for (const Move move : route) arrivals.push_back({idOf(move.piece), place(move.piece, move.to)});
  return heist::replay(*shop_, arrivals);
}

std::optional<Position> positionIn(const Model& model, const Shop& other) {
  const Shop& shop = model.shop();
  if (other.rows != shop.rows || other.columns != shop.columns || other.walls != shop.walls ||
      other.gates != shop.gates || other.partitions != shop.partitions || other.ice != shop.ice ||
      other.exit != shop.exit) {
    return std::nullopt;
  }
  Position position(model.pieces(), kNoSpot);
  std::vector<PieceId> unmatched = other.ids();
  // Pieces with the same number are matched first, since the model may treat the sofa as a kind of its own
  // even where it plays the same role as another piece.
  for (const bool namesakesOnly : {true, false}) {
    std::erase_if(unmatched, [&](PieceId counterpart) {
      for (PieceIndex piece = 0; piece < model.pieces(); ++piece) {
        if (position[piece] != kNoSpot || (namesakesOnly && model.idOf(piece) != counterpart)) continue;
        if (!playSameRole(shop, model.idOf(piece), other, counterpart)) continue;
        position[piece] = model.kind(piece).spotAt(other[counterpart].start);
        if (position[piece] != kNoSpot) return true;
      }
      return false;
    });
  }
  if (!unmatched.empty()) return std::nullopt;
  for (PieceIndex piece = 0; piece < model.pieces(); ++piece) {
    if (position[piece] == kNoSpot) position[piece] = model.kind(piece).outside;
    if (position[piece] == kNoSpot) return std::nullopt;
  }
  return position;
}

}  // namespace heist
