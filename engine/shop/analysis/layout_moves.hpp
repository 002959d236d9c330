#pragma once

#include <array>
#include <cstdint>
#include <optional>
#include <span>
#include <vector>

#include "shop/analysis/layout.hpp"
#include "shop/model/move_lister.hpp"

namespace heist {

// Lists the moves of any layout of a model's kinds, each position that they lead to once. On a floor of up to
// 64 cells it works on bit masks, and takes up a new layout without allocating.
class LayoutMoves {
 public:
  explicit LayoutMoves(const Model& model);

  void restart(const Layout& layout);

  // A move's piece is an index into the layout. The list lasts until the next call.
  std::span<const Move> from(PositionView position);

 private:
  using Cells = std::uint64_t;
  static constexpr int kMaskCells = 64;

  // A kind of piece on one spot. Directions are bits.
  struct Stand {
    // The cells that no other piece may cover, for each push.
    std::array<Cells, 4> needs{};
    Cells cells = 0;
    std::array<Spot, 4> next{};
    std::uint8_t pushes = 0;
    std::uint8_t exits = 0;
  };

  void addStands(const Kind& kind, const std::vector<int>& bitOfCell);
  template <Count Cost>
  std::span<const Move> fromMasks(PositionView position);

  const Model* model_;
  std::vector<Stand> stands_;
  // By sample, and by piece of the layout.
  std::vector<int> firstStand_;
  std::array<const Stand*, kMaskCells> standsOf_{};
  std::array<Spot, kMaskCells> gone_{};
  std::vector<Move> moves_;

  // For larger floors.
  std::optional<Model> furnished_;
  std::optional<MoveLister> lister_;
};

}  // namespace heist
