#pragma once

#include <vector>

#include "shop/analysis/layout.hpp"

namespace heist {

// The sofa and the pieces that the goal draws are in every layout.
inline bool isKept(const Shop& shop, PieceId piece) {
  return piece == shop.sofa || shop[piece].goal.has_value();
}

// What a shop may be furnished with: its own pieces, and a sample of each piece of furniture in each of its
// turns, in each part of the floor that it can reach. The samples overlap, so the model's start means
// nothing.
class PieceCatalog {
 public:
  struct Kept {
    PieceIndex sample;
    PieceId id;
  };

  explicit PieceCatalog(const Shop& given);
  PieceCatalog(const PieceCatalog&) = delete;
  PieceCatalog& operator=(const PieceCatalog&) = delete;

  [[nodiscard]] const Model& model() const { return model_; }
  // The shop as it was given.
  [[nodiscard]] const Layout& given() const { return given_; }
  // The largest first.
  [[nodiscard]] const std::vector<Kept>& kept() const { return kept_; }
  // Every spot of every kind of which a layout may have more.
  [[nodiscard]] const std::vector<Placement>& furniture() const { return furniture_; }
  [[nodiscard]] int mostPieces() const { return mostPieces_; }
  [[nodiscard]] int floorCells() const { return floorCells_; }

  // Whether a layout has too few of a kind to have those that are kept.
  [[nodiscard]] bool lacks(const Layout& layout, PieceIndex sample) const;
  // Whether a layout has the pieces that are kept, and one for each door.
  [[nodiscard]] bool suffices(const Layout& layout) const;

  struct Furnished {
    Shop shop;
    // For each of its pieces, the given one that it is, if it is kept, or else was copied from.
    std::vector<PieceId> originals;
  };
  [[nodiscard]] Furnished furnished(const Layout& layout) const;

 private:
  std::vector<PieceId> originals_;
  Shop shop_;
  Model model_;
  Layout given_;
  std::vector<Kept> kept_;
  std::vector<Placement> furniture_;
  std::vector<Door> doors_;
  int floorCells_;
  int mostPieces_ = 0;
};

}  // namespace heist
