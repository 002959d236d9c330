#pragma once

#include <algorithm>
#include <cstdint>
#include <optional>
#include <utility>
#include <vector>

#include "shop/analysis/layout.hpp"

namespace heist {

// A source is a position to which no move leads, so no other level can reach it. They are looked for only on
// ice without doors.
inline bool hasSources(const Shop& shop) { return shop.ice && !shop.hasDoors(); }
bool isSource(const Layout& layout, const Model& model);

// The levels that a pack has already. They only steer the search: the package decides what a pack accepts.
class TakenLevels {
 public:
  struct Level {
    // It identifies the level's graph, if that could be listed.
    std::optional<std::uint32_t> hash;
    // The sample of each piece, in rising order.
    std::vector<PieceIndex> kinds;
  };

  explicit TakenLevels(const Model& model) : model_(&model) {}

  void add(Level level) { levels_.push_back(std::move(level)); }
  [[nodiscard]] bool hasGraph(std::uint32_t hash) const {
    return std::ranges::count(levels_, hash, &Level::hash) > 0;
  }

  // Whether the pack would refuse a level. Without both hashes, only the pieces can tell two levels apart.
  [[nodiscard]] bool clashWith(const Layout& layout, std::optional<std::uint32_t> hash) const;
  // Whether a level would fit the pack even if its graph could not be listed.
  [[nodiscard]] bool surelyAdmit(const Layout& layout) const {
    return hasSources(model_->shop()) ? isSource(layout, *model_) : !clashWith(layout, std::nullopt);
  }

 private:
  const Model* model_;
  std::vector<Level> levels_;
};

}  // namespace heist
