#pragma once

#include <optional>
#include <vector>

#include "shop/solvers/strategy.hpp"
#include "shop/solvers/tile_beam/tile_beam.hpp"
#include "support/random.hpp"

namespace heist {

// Shortens the best route of an unhindered tile puzzle with ever wider beams. It alternates between beams for
// the whole route, forwards or backwards, and beams for a stretch of it. On a large board only stretches
// succeed. Once IDA* has built pattern databases, it runs only whole beams, which then do better. A puzzle is
// often far easier from one end, so the backward beams get databases too.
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
  // Whether the last whole beam was full. If it was not, a wider one would only take more memory.
  bool wasFull_ = true;
  int widest_ = TileBeam::kMostWidth;
  // The work spent on whole beams, minus that spent on stretches.
  std::int64_t balance_ = 0;
};

}  // namespace heist
