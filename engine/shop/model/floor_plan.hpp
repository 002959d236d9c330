#pragma once

#include <array>
#include <vector>

#include "shop/model/model.hpp"

namespace heist {

// One push, or under the count of slides one slide.
struct Run {
  Spot from = 0;
  Spot to = 0;
  Direction direction = kUp;
};

// Lists the indexes of the cells that pieces cover and enter, for searches that reason cell by cell.
class FloorPlan {
 public:
  explicit FloorPlan(const Model& model) : model_(&model) {
    model.require({.reversibleOnFloor = true});
    starters_.fill(kNoPiece);
    for (PieceIndex piece = 0; piece < model.pieces(); ++piece) {
      forCellsUnder(piece, model.start()[piece],
                    [&](int cell) { starters_[cell] = static_cast<std::int8_t>(piece); });
    }
  }

  // The piece that starts on a cell, or kNoPiece.
  [[nodiscard]] PieceIndex starter(int cell) const { return starters_[cell]; }

  template <class Visit>
  void forCellsUnder(PieceIndex piece, Spot spot, const Visit& visit) const {
    const Kind& kind = model_->kind(piece);
    if (spot == kind.outside) return;
    const int corner = kind.places[spot].index();
    for (const int offset : kind.under) visit(corner + offset);
  }

  template <class Visit>
  void forCellsEntered(PieceIndex piece, Run run, const Visit& visit) const {
    const Kind& kind = model_->kind(piece);
    for (Spot spot = run.from; spot != run.to; spot = kind.next[spot][run.direction])
      kind.forCellsEntered(spot, run.direction, visit);
  }

  // Every run that the piece could make on an empty floor.
  template <class Visit>
  void forRuns(PieceIndex piece, Spot from, const Visit& visit) const {
    const Kind& kind = model_->kind(piece);
    for (const Direction direction : kDirections) {
      for (Spot to = kind.next[from][direction]; to != kNoSpot; to = kind.next[to][direction]) {
        visit(Run{from, to, direction});
        if (model_->count() == Count::pushes) break;
      }
    }
  }

 private:
  const Model* model_;
  std::array<std::int8_t, kMostCells> starters_{};
};

}  // namespace heist
