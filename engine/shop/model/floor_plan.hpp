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

// The cells that pieces stand on and move into, as indexes, for searches that reason cell by cell.
class FloorPlan {
 public:
  explicit FloorPlan(const Model& model) : model_(&model), outlines_(model.pieces()) {
    starters_.fill(kNoPiece);
    for (PieceIndex piece = 0; piece < model.pieces(); ++piece) {
      const Shape& shape = model.shape(piece);
      CellSet own;
      own.add(shape, {});
      for (const Place cell : shape.cells) {
        outlines_[piece].cells.push_back(cell.index());
        for (const Direction direction : kDirections) {
          const Place next = cell.moved(direction);
          const bool inBox =
              next.row >= 0 && next.column >= 0 && next.row < shape.height() && next.column < shape.width;
          if (!inBox || !own.has(next)) outlines_[piece].ahead[direction].push_back(next.index());
        }
      }
      forCellsUnder(piece, model.start()[piece],
                    [&](int cell) { starters_[cell] = static_cast<std::int8_t>(piece); });
    }
  }

  // The piece that starts on a cell, or kNoPiece.
  [[nodiscard]] PieceIndex starter(int cell) const { return starters_[cell]; }

  template <class Visit>
  void forCellsUnder(PieceIndex piece, Spot spot, const Visit& visit) const {
    const int corner = model_->place(piece, spot).index();
    for (const int offset : outlines_[piece].cells) visit(corner + offset);
  }

  template <class Visit>
  void forCellsEntered(PieceIndex piece, Run run, const Visit& visit) const {
    const Kind& kind = model_->kind(piece);
    for (Spot spot = run.from; spot != run.to; spot = kind.next[spot][run.direction]) {
      const int corner = kind.places[spot].index();
      for (const int offset : outlines_[piece].ahead[run.direction]) visit(corner + offset);
    }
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
  struct Outline {
    std::vector<int> cells;
    std::array<std::vector<int>, 4> ahead;
  };

  const Model* model_;
  std::vector<Outline> outlines_;
  std::array<std::int8_t, kMostCells> starters_{};
};

}  // namespace heist
