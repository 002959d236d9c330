#pragma once

#include <optional>
#include <vector>

#include "shop/analysis/layout.hpp"

namespace heist {

// The pieces from which layouts are made, taken from a given shop. Some are fixed: every layout has one copy,
// under its own label. The others are furniture, of which a layout may have any number, in any rotation.
// Furniture that has doors may take the doors of any other piece instead.
//
// The model has one piece, called a sample, for each of those forms in each part of the floor where it fits.
// The samples overlap, so the model's start is not a real position.
class PieceCatalog {
 public:
  struct Fixed {
    PieceIndex sample;
    PieceId id;
  };

  // `pieces` is how many every layout must have, if that matters.
  explicit PieceCatalog(const Shop& given, std::optional<int> pieces = std::nullopt);
  PieceCatalog(const PieceCatalog&) = delete;
  PieceCatalog& operator=(const PieceCatalog&) = delete;

  [[nodiscard]] const Model& model() const { return model_; }
  // The shop as it was given.
  [[nodiscard]] const Layout& given() const { return given_; }
  // The largest first.
  [[nodiscard]] const std::vector<Fixed>& fixed() const { return fixed_; }
  // Every spot of every kind of furniture.
  [[nodiscard]] const std::vector<PlacedPiece>& furniture() const { return furniture_; }
  [[nodiscard]] std::optional<int> wantedPieces() const { return wantedPieces_; }
  // No layout has more pieces than `mostPieces`, or a piece of fewer cells than `leastCells`.
  [[nodiscard]] int mostPieces() const { return mostPieces_; }
  [[nodiscard]] int leastCells() const { return leastCells_; }
  [[nodiscard]] int floorCells() const { return floorCells_; }

  // Whether a layout has fewer pieces of this kind than are fixed.
  [[nodiscard]] bool lacks(const Layout& layout, PieceIndex sample) const;
  // A number for each set of doors that some given piece has, from 0, or -1 for a sample without doors.
  [[nodiscard]] int doorSetOf(PieceIndex sample) const { return doorSetOfSample_[sample]; }
  // A set of doors that no piece of the layout has, if there is one.
  [[nodiscard]] std::optional<int> unusedDoorSet(const Layout& layout) const;
  // Whether a layout has the pieces that the goal needs: the fixed ones, or one for each set of doors.
  [[nodiscard]] bool isComplete(const Layout& layout) const;

  struct LayoutShop {
    // Its pieces are in the layout's order.
    Shop shop;
    // For each piece, a piece of the given shop: itself if it is fixed, and otherwise the one whose doors it
    // has.
    std::vector<PieceId> originals;
  };
  [[nodiscard]] LayoutShop shopOf(const Layout& layout) const;

 private:
  std::vector<PieceId> originals_;
  Shop shop_;
  Model model_;
  Shop bareShop_;
  Layout given_;
  std::vector<Fixed> fixed_;
  std::vector<PlacedPiece> furniture_;
  std::vector<int> doorSetOfSample_;
  int doorSets_ = 0;
  std::optional<int> wantedPieces_;
  int floorCells_;
  int leastCells_ = kMostCells;
  int mostPieces_ = 0;
};

// The fixed pieces are the sofa and those that the goal draws. With doors, the sofa is fixed only if there
// are gates.
inline bool isFixed(const Shop& shop, PieceId piece) {
  return (piece == shop.sofa && (!shop.hasDoors() || !shop.gates.empty())) || shop[piece].goal.has_value();
}

}  // namespace heist
