#include "shop/analysis/piece_catalog.hpp"

#include <algorithm>

namespace heist {
namespace {

// A quarter turn clockwise, with its rail. It keeps its doors, but can no longer fill a group's places.
Piece turned(const Piece& piece) {
  Piece result = piece;
  result.group = kNoGroup;
  result.shape = {
      .cells = {}, .rows = std::vector<std::uint32_t>(piece.shape.width), .width = piece.shape.height()};
  for (const Place cell : piece.shape.cells)
    result.shape.rows[cell.column] |= 1U << (result.shape.width - 1 - cell.row);
  for (int row = 0; row < result.shape.height(); ++row) {
    for (std::uint32_t columns = result.shape.rows[row]; columns != 0;)
      result.shape.cells.push_back({row, takeLowest(columns)});
  }
  if (piece.rail != Rail::none)
    result.rail = piece.rail == Rail::horizontal ? Rail::vertical : Rail::horizontal;
  return result;
}

bool sameForm(const Piece& piece, const Piece& other) {
  return piece.shape == other.shape && piece.rail == other.rail && piece.group == other.group &&
         piece.doors == other.doors;
}

// One start in each part of the floor that the piece could stand in, and leave if it has to.
std::vector<Place> startsOf(const Piece& piece, const Shop& shop) {
  Shop alone = shop;
  alone.sofa = PieceId::none;
  alone.pieces = {piece};
  const CellSet barred = shop.walls | shop.gates;
  std::vector<Place> starts;
  CellSet reached;
  for (int row = 0; row + piece.shape.height() <= shop.rows; ++row) {
    for (int column = 0; column + piece.shape.width <= shop.columns; ++column) {
      if (reached.has({row, column}) || barred.overlaps(piece.shape, {row, column})) continue;
      alone.pieces[0].start = {row, column};
      const Kind kind = makeKind(alone, pieceId(0));
      for (Spot spot = 0; spot < kind.floorSpots(); ++spot) reached.add(kind.places[spot]);
      if (piece.doors.empty() || kind.mayLeave()) starts.push_back({row, column});
    }
  }
  return starts;
}

Shop withSamples(const Shop& given, std::vector<PieceId>& originals) {
  Shop shop = given;
  originals = given.ids();
  for (const PieceId id : originals) {
    const auto isDrawn = [&](PieceId member) { return given[member].goal.has_value(); };
    if (std::ranges::none_of(given.groupOf(id), isDrawn)) shop.pieces[numberOf(id)].group = kNoGroup;
  }
  std::vector<Piece> forms;
  for (const PieceId id : given.ids()) {
    Piece form = shop[id];
    for (int turn = 0; turn < 4 && !isKept(given, id); ++turn, form = turned(form)) {
      if (std::ranges::any_of(forms, [&](const Piece& other) { return sameForm(form, other); })) continue;
      forms.push_back(form);
      for (const Place start : startsOf(form, given)) {
        form.start = start;
        const PieceId sample = pieceId(sizeOf(shop.pieces));
        shop.pieces.push_back(form);
        // A model has one piece of a kind on a spot.
        const auto standsThere = [&](PieceId other) {
          return areAlike(shop, sample, other) && given[other].start == start;
        };
        if (std::ranges::any_of(given.ids(), standsThere))
          shop.pieces.pop_back();
        else
          originals.push_back(id);
      }
    }
  }
  return shop;
}

}  // namespace

PieceCatalog::PieceCatalog(const Shop& given)
    : shop_(withSamples(given, originals_)), model_(shop_), floorCells_(model_.shop().floorCells()) {
  const Layout all = layoutOf(model_, model_.start());
  int smallest = kMostCells;
  for (PieceIndex piece = 0; piece < model_.pieces(); ++piece) {
    const PieceId id = model_.idOf(piece);
    const PieceIndex sample = all[piece].sample;
    smallest = std::min(smallest, sizeOf(model_.shape(piece).cells));
    if (numberOf(id) < sizeOf(given.pieces)) given_.push_back(all[piece]);
    if (isKept(shop_, id)) {
      const auto smaller = [&](const Kept& other) {
        return model_.shape(other.sample).cells.size() < model_.shape(piece).cells.size();
      };
      kept_.insert(std::ranges::find_if(kept_, smaller), {sample, id});
    } else if (furniture_.empty() || furniture_.back().sample != sample) {
      for (int spot = 0; spot < model_.kind(piece).spots(); ++spot)
        furniture_.push_back({sample, static_cast<Spot>(spot)});
    }
  }
  for (const Piece& piece : given.pieces) {
    for (const Door door : piece.doors) {
      if (std::ranges::count(doors_, door) == 0) doors_.push_back(door);
    }
  }
  mostPieces_ = std::min(kMostPieces, floorCells_ / smallest);
}

bool PieceCatalog::lacks(const Layout& layout, PieceIndex sample) const {
  return std::ranges::count(layout, sample, &Placement::sample) <
         std::ranges::count(kept_, sample, &Kept::sample);
}

bool PieceCatalog::suffices(const Layout& layout) const {
  const auto isUsed = [&](Door door) {
    return std::ranges::any_of(layout, [&](Placement piece) {
      return std::ranges::count(shop_[model_.idOf(piece.sample)].doors, door) > 0;
    });
  };
  return std::ranges::all_of(doors_, isUsed) &&
         std::ranges::none_of(kept_, [&](const Kept& kept) { return lacks(layout, kept.sample); });
}

PieceCatalog::Furnished PieceCatalog::furnished(const Layout& layout) const {
  Furnished result{.shop = shop_, .originals = {}};
  Shop& shop = result.shop;
  shop.pieces.clear();
  std::vector<Kept> unplaced = kept_;
  for (const Placement placed : layout) {
    const auto kept = std::ranges::find(unplaced, placed.sample, &Kept::sample);
    const PieceId id = kept != unplaced.end() ? kept->id : model_.idOf(placed.sample);
    Piece& piece = shop.pieces.emplace_back(shop_[id]);
    piece.start = model_.place(placed.sample, placed.spot);
    result.originals.push_back(originals_[numberOf(id)]);
    if (kept == unplaced.end()) {
      piece.goal.reset();
      continue;
    }
    if (id == shop_.sofa) shop.sofa = pieceId(sizeOf(shop.pieces) - 1);
    unplaced.erase(kept);
  }
  return result;
}

}  // namespace heist
