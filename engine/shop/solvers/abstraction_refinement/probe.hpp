#pragma once

#include <cstdint>
#include <optional>

#include "shop/model/move_generator.hpp"
#include "shop/model/position_store.hpp"
#include "support/bucket_queue.hpp"

namespace heist {

// A best-first search for whether a shop has any route at all. The answer is the same under every count, so
// it uses pushes. Once a piece has left, it drops all other positions, since an emptier shop is no harder.
class Probe {
 public:
  enum class Verdict : std::uint8_t { open, passable, blocked, tooLarge };

  Probe(Model model, MemoryBudget& budget, std::uint32_t mostPositions);
  Probe(const Probe&) = delete;
  Probe& operator=(const Probe&) = delete;
  ~Probe() = default;

  // Expands one position.
  Verdict step();

  [[nodiscard]] const Model& model() const { return model_; }
  [[nodiscard]] std::uint32_t positions() const { return store_.size(); }
  // After the verdict `blocked` in a shop with doors, a piece that could not get out.
  [[nodiscard]] PieceIndex stuckPiece() const;
  // The route that was found. The verdict must be `passable`.
  [[nodiscard]] Route route() const { return store_.routeTo(store_.size() - 1, parents_); }

 private:
  Verdict enqueue(PositionId id, PositionId parent);

  Model model_;
  std::uint32_t mostPositions_;
  PositionStore store_;
  MoveGenerator generator_;
  BlockList<PositionId> parents_;
  BucketQueue<PositionId, true> queue_;
};

}  // namespace heist
