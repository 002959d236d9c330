#pragma once

#include <cstdint>
#include <optional>
#include <vector>

#include "shop/model/move_lister.hpp"
#include "shop/model/position_store.hpp"
#include "support/status.hpp"

namespace heist {

// Every position that can be reached from the start, going on past goals, and its distance from the goal.
class Atlas {
 public:
  // With a `depth`, it only counts the positions up to that far from the start.
  Atlas(const Model& model, MemoryBudget& budget, std::optional<int> depth = std::nullopt);

  Status step();

  [[nodiscard]] std::uint32_t positions() const { return store_.size(); }
  // Whole layers only.
  [[nodiscard]] const std::vector<std::uint32_t>& fromStart() const { return fromStart_; }

  // The rest hold once it is done.
  [[nodiscard]] const std::vector<std::uint32_t>& fromGoal() const { return fromGoal_; }
  [[nodiscard]] std::optional<PositionView> hardest() const;
  [[nodiscard]] std::vector<int> immovable() const;
  // kNever if the goal cannot be reached; nothing for a position that is not in the atlas.
  [[nodiscard]] std::optional<int> distanceOf(const Position& position) const;

 private:
  enum class Phase : std::uint8_t { exploring, seeding, measuring, done };
  static constexpr std::uint32_t kUnmeasured = 0xFFFFFFFF;

  Status explore();
  Status seed();
  Status measure();
  void reach(PositionId id, std::uint32_t distance);

  const Model* model_;
  std::optional<int> depth_;
  PositionStore store_;
  MoveLister lister_;
  BlockList<std::uint32_t> distances_;
  BlockList<PositionId> queue_;
  Phase phase_ = Phase::exploring;
  PositionId next_ = 0;
  PositionId layerEnd_ = 0;
  std::vector<std::uint32_t> fromStart_;
  std::vector<std::uint32_t> fromGoal_;
  // Whether the piece that starts in each place was ever seen to leave it.
  std::vector<bool> moved_;
};

}  // namespace heist
