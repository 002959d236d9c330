#include "shop/analysis/taken_levels.hpp"

#include "shop/model/route.hpp"

namespace heist {

// A slide ends with a piece that is blocked ahead and free behind.
bool isSource(const Layout& layout, const Model& model) {
  if (!hasSources(model.shop())) return false;
  CellSet covered;
  for (const Placement piece : layout)
    covered.add(model.shape(piece.sample), model.place(piece.sample, piece.spot));
  return std::ranges::none_of(layout, [&](Placement piece) {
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
  for (const Placement piece : layout) kinds.push_back(piece.sample);
  return std::ranges::any_of(levels_, [&](const Level& other) {
    if (hash && other.hash) return hash == other.hash;
    if (!hasDoors) return kinds == other.kinds;
    return std::ranges::includes(kinds, other.kinds) || std::ranges::includes(other.kinds, kinds);
  });
}

}  // namespace heist
