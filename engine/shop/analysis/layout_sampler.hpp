#pragma once

#include <cstdint>
#include <optional>

#include "shop/analysis/piece_catalog.hpp"
#include "support/random.hpp"

namespace heist {

// Makes random layouts, and random changes to them. Either fails if some piece finds no place.
class LayoutSampler {
 public:
  enum class Style : std::uint8_t {
    // New layouts are crowded, and their fixed pieces stand on their goals, so that the graph has a goal.
    forListing,
    // New layouts have about as many pieces as the given shop, anywhere. Changes are smaller.
    forSolving,
  };

  LayoutSampler(const PieceCatalog& catalog, Random& random, Style style)
      : catalog_(&catalog), model_(&catalog.model()), random_(&random), style_(style) {}

  [[nodiscard]] bool create(Layout& layout);
  // Ruin and recreate: takes a few pieces away, and puts in about as many.
  [[nodiscard]] bool change(Layout& layout);

 private:
  bool put(Layout& layout, PlacedPiece piece);
  bool putSomewhere(Layout& layout, PieceIndex sample, bool atGoal);
  bool putNeeded(Layout& layout, bool atGoal);
  bool putFurniture(Layout& layout, std::optional<int> doorSet = std::nullopt);
  bool fillUpTo(Layout& layout, int pieces);
  int pieceNear(const Layout& layout, Place centre);
  void takeAway(Layout& layout, int piece);
  void toggle(PlacedPiece piece);

  const PieceCatalog* catalog_;
  const Model* model_;
  Random* random_;
  Style style_;
  CellSet covered_;
  int coveredCells_ = 0;
};

}  // namespace heist
