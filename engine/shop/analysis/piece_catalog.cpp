#include "shop/analysis/piece_catalog.hpp"

#include <algorithm>

namespace heist {
namespace {

// Beyond this many samples, furniture keeps its own doors, since the catalog would take too long to build.
constexpr int kMostSamplesWithOtherDoors = 512;

// The piece and its rail after a quarter turn clockwise. It keeps its doors, but leaves its group.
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

Shop withoutPieces(Shop shop) {
  shop.pieces.clear();
  shop.sofa = PieceId::none;
  return shop;
}

// One start in each connected part of the floor where the piece fits. For a piece with doors, only the parts
// from which it can leave count.
std::vector<Place> startsOf(const Piece& piece, const Shop& shop) {
  Shop alone = withoutPieces(shop);
  alone.pieces.push_back(piece);
  const CellSet barred = shop.walls | shop.gates;
  std::vector<Place> starts;
  CellSet reached;
  for (int row = 0; row + piece.shape.height() <= shop.rows; ++row) {
    for (int column = 0; column + piece.shape.width <= shop.columns; ++column) {
      if (reached.has({row, column}) || barred.overlaps(piece.shape, {row, column}) ||
          shop.partitions.cuts(piece.shape, {row, column}))
        continue;
      alone.pieces[0].start = {row, column};
      const Kind kind = makeKind(alone, pieceId(0));
      for (Spot spot = 0; spot < kind.floorSpots(); ++spot) reached.add(kind.places[spot]);
      if (piece.doors.empty() || kind.mayLeave()) starts.push_back({row, column});
    }
  }
  return starts;
}

// The first piece with each set of doors.
std::vector<PieceId> doorSetOwners(const Shop& shop) {
  std::vector<PieceId> owners;
  for (const PieceId id : shop.ids()) {
    const auto hasSame = [&](PieceId owner) { return shop[owner].doors == shop[id].doors; };
    if (!shop[id].doors.empty() && std::ranges::none_of(owners, hasSame)) owners.push_back(id);
  }
  return owners;
}

Shop withSamples(const Shop& given, std::vector<PieceId>& originals) {
  Shop shop = given;
  originals = given.ids();
  std::vector<PieceId> furniture;
  for (const PieceId id : originals) {
    const auto isDrawn = [&](PieceId member) { return given[member].goal.has_value(); };
    if (std::ranges::none_of(given.groupOf(id), isDrawn)) shop.pieces[numberOf(id)].group = kNoGroup;
    if (!isFixed(given, id)) furniture.push_back(id);
  }

  std::vector<Piece> forms;
  const auto addSamples = [&](PieceId id, PieceId doorOwner) {
    Piece form = shop[id];
    form.doors = given[doorOwner].doors;
    for (int turn = 0; turn < 4; ++turn, form = turned(form)) {
      if (std::ranges::any_of(forms, [&](const Piece& other) { return sameForm(form, other); })) continue;
      forms.push_back(form);
      for (const Place start : startsOf(form, given)) {
        form.start = start;
        const PieceId sample = pieceId(sizeOf(shop.pieces));
        shop.pieces.push_back(form);
        // A model cannot have two pieces of one kind on one spot.
        const auto standsThere = [&](PieceId other) {
          return areAlike(shop, sample, other) && given[other].start == start;
        };
        if (std::ranges::any_of(given.ids(), standsThere))
          shop.pieces.pop_back();
        else
          originals.push_back(doorOwner);
      }
    }
  };
  for (const PieceId id : furniture) addSamples(id, id);
  for (const PieceId owner : doorSetOwners(given)) {
    for (const PieceId id : furniture) {
      if (!given[id].doors.empty() && sizeOf(shop.pieces) < kMostSamplesWithOtherDoors) addSamples(id, owner);
    }
  }
  return shop;
}

}  // namespace

PieceCatalog::PieceCatalog(const Shop& given, std::optional<int> pieces)
    : shop_(withSamples(given, originals_)),
      model_(shop_),
      bareShop_(withoutPieces(given)),
      wantedPieces_(pieces),
      floorCells_(model_.shop().floorCells()) {
  const Layout all = layoutOf(model_, model_.start());
  const std::vector<PieceId> owners = doorSetOwners(given);
  doorSets_ = sizeOf(owners);
  for (PieceIndex piece = 0; piece < model_.pieces(); ++piece) {
    const PieceId id = model_.idOf(piece);
    const PieceIndex sample = all[piece].sample;
    const Kind& kind = model_.kind(piece);
    const auto owner =
        std::ranges::find_if(owners, [&](PieceId other) { return given[other].doors == shop_[id].doors; });
    doorSetOfSample_.push_back(owner == owners.end() ? -1 : static_cast<int>(owner - owners.begin()));
    leastCells_ = std::min(leastCells_, sizeOf(kind.shape.cells));
    if (numberOf(id) < sizeOf(given.pieces)) given_.push_back(all[piece]);
    const bool isTrapped = owner != owners.end() && !kind.mayLeave();
    if (isFixed(shop_, id)) {
      const auto smaller = [&](const Fixed& other) {
        return model_.shape(other.sample).cells.size() < kind.shape.cells.size();
      };
      fixed_.insert(std::ranges::find_if(fixed_, smaller), {sample, id});
    } else if (!isTrapped && (furniture_.empty() || furniture_.back().sample != sample)) {
      for (Spot spot = 0; spot < kind.floorSpots(); ++spot) furniture_.push_back({sample, spot});
    }
  }
  mostPieces_ = std::min(kMostPieces, floorCells_ / leastCells_);
}

bool PieceCatalog::lacks(const Layout& layout, PieceIndex sample) const {
  return std::ranges::count(layout, sample, &PlacedPiece::sample) <
         std::ranges::count(fixed_, sample, &Fixed::sample);
}

std::optional<int> PieceCatalog::unusedDoorSet(const Layout& layout) const {
  for (int set = 0; set < doorSets_; ++set) {
    if (std::ranges::none_of(layout, [&](PlacedPiece piece) { return doorSetOf(piece.sample) == set; }))
      return set;
  }
  return std::nullopt;
}

bool PieceCatalog::isComplete(const Layout& layout) const {
  if (doorSets_ > 0) return !unusedDoorSet(layout);
  return std::ranges::none_of(fixed_, [&](const Fixed& piece) { return lacks(layout, piece.sample); });
}

PieceCatalog::LayoutShop PieceCatalog::shopOf(const Layout& layout) const {
  LayoutShop result{.shop = bareShop_, .originals = {}};
  Shop& shop = result.shop;
  std::vector<Fixed> unplaced = fixed_;
  for (const PlacedPiece placed : layout) {
    const auto fixed = std::ranges::find(unplaced, placed.sample, &Fixed::sample);
    const PieceId id = fixed != unplaced.end() ? fixed->id : model_.idOf(placed.sample);
    Piece& piece = shop.pieces.emplace_back(shop_[id]);
    piece.start = model_.place(placed.sample, placed.spot);
    result.originals.push_back(originals_[numberOf(id)]);
    if (fixed == unplaced.end()) {
      piece.goal.reset();
      continue;
    }
    if (id == shop_.sofa) shop.sofa = pieceId(sizeOf(shop.pieces) - 1);
    unplaced.erase(fixed);
  }
  return result;
}

}  // namespace heist
