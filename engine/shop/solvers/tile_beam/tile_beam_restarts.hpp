#pragma once

#include <optional>
#include <vector>

#include "shop/solvers/strategy.hpp"
#include "shop/solvers/tile_beam/tile_beam.hpp"
#include "support/random.hpp"

namespace heist {

// Shortens the best route of an unhindered tile puzzle with ever wider beams. By turns they try the whole
// way, forwards or backwards, and stretches of the route, which is all that a beam can do on a large board.
// Once IDA* has built pattern databases, whole beams that follow them do better than any stretch. A puzzle
// is often far easier from one end, so the backward ones get databases too.
class TileBeamRestarts final : public Strategy {
 public:
  static constexpr Guarantees kNeeds{.reversible = true};

  TileBeamRestarts(const Model& model, MemoryBudget& budget, Findings& findings, TilePuzzle puzzle,
                   std::shared_ptr<SharedTileDatabases> databases);

  Status step() override;
  bool prepare() override;

 private:
  [[nodiscard]] std::vector<int> cellsAfter(int pushes) const;
  void launch();
  void splice(std::vector<TileBeam::Push> way);

  TilePuzzle puzzle_;
  std::shared_ptr<SharedTileDatabases> databases_;
  std::optional<std::shared_ptr<AdditiveDatabases>> backwardDatabases_;
  bool hasBackwardDatabases_ = false;
  bool isBuilding_ = false;
  Random random_{1};
  // The best route, in pushes.
  Route route_;
  int adopted_ = kNever;

  std::optional<TileBeam> beam_;
  // The stretch of the route that the beam is to replace.
  int first_ = 0;
  int end_ = 0;
  bool backwards_ = false;
  bool isWhole_ = false;
  int width_;
  // Of the last whole beam. If it was not, a wider one would only take more memory.
  bool wasFull_ = true;
  int widest_ = TileBeam::kMostWidth;
  // Work on the whole way, less that on stretches.
  std::int64_t balance_ = 0;
};

}  // namespace heist
