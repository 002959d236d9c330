#include "shop/analysis/taken_levels.hpp"

#include "shop/model/route.hpp"

namespace heist {

// After any slide, the piece that slid is blocked ahead and free behind. A source has no such piece.
bool isSource(const Layout& layout, const Model& model) {
  if (!hasSources(model.shop())) return false;
  CellSet covered;
  for (const PlacedPiece piece : layout)
    covered.add(model.shape(piece.sample), model.place(piece.sample, piece.spot));
  return std::ranges::none_of(layout, [&](PlacedPiece piece) {
    const Kind& kind = model.kind(piece.sample);
    CellSet others = covered;
    others.toggle(kind.shape, kind.places[piece.spot]);
    const auto isFree = [&](Direction direction) { return isOpen(kind, piece.spot, direction, others); };
    return isFree(kUp) != isFree(kDown) || isFree(kLeft) != isFree(kRight);
  });
}

bool TakenLevels::clashWith(const Layout& layout, std::optional<std::uint32_t> hash) const {
  const bool hasDoors = model_->shop().hasDoors();
  std::vector<PieceIndex> kinds;
  for (const PlacedPiece piece : layout) kinds.push_back(piece.sample);
  return std::ranges::any_of(levels_, [&](const Level& other) {
    if (hash && other.hash) return hash == other.hash;
    if (!hasDoors) return kinds == other.kinds;
    return std::ranges::includes(kinds, other.kinds) || std::ranges::includes(other.kinds, kinds);
  });
}

}  // namespace heist
