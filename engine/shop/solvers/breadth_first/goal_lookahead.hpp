#pragma once

#include <array>
#include <cstdint>
#include <optional>
#include <utility>

#include "shop/solvers/breadth_first/expander.hpp"

namespace heist {

// Looks a few pushes past a position for the goal, depth first. The last layers of a breadth-first search are
// its largest, and this spares them: few positions have the lead so near, and those need no table.
//
// Sleeping moves may stay asleep, since the least of the shortest routes has none.
template <class Format>
class GoalLookahead {
 public:
  using Node = typename Expander<Format>::Node;
  // One more cost about what it saved, in shops of 5 by 6.
  static constexpr int kDepth = 3;

  static bool suits(const Model& model) {
    return model.count() == Count::pushes && model.goalPieces().size() == 1 && model.quotas().empty();
  }

  GoalLookahead(const Model& model, const Expander<Format>& expander)
      : expander_(&expander), lead_(model.lead()) {
    const Kind& kind = model.kind(lead_);
    for (int spot = 0; spot < kind.spots(); ++spot) {
      distances_[spot] = kind.pushesToGoal[spot];
      for (const Direction direction : kDirections) {
        const Spot next = kind.next[spot][direction];
        if (next != kNoSpot && kind.pushesToGoal[next] < distances_[spot]) nearer_[spot] |= 1U << direction;
      }
    }
  }

  // For a position that is not the goal: the lead's travel, and one more if no push takes it nearer now.
  [[nodiscard]] int bound(const Node& node) const {
    const int spot = node.spots[lead_];
    return distances_[spot] + ((expander_->openPushes(node, lead_) & nearer_[spot]) == 0 ? 1 : 0);
  }

  // The shortest way of at most kDepth pushes, last push first.
  std::optional<Route> wayFrom(const Node& node) {
    std::optional<Route> shortest;
    for (Route way; search(node, shortest ? sizeOf(*shortest) - 1 : kDepth, way);)
      shortest = std::exchange(way, {});
    return shortest;
  }
  // Since the last call.
  std::size_t takeExpansions() { return std::exchange(expansions_, 0); }

 private:
  bool search(const Node& node, int pushes, Route& way) {
    if (distances_[node.spots[lead_]] == 0) return pushes >= 0;
    if (bound(node) > pushes) return false;
    ++expansions_;
    std::array<Node, kDirections.size() * Format::kPieces> children;
    std::array<std::uint8_t, kDirections.size() * Format::kPieces> movers;
    int count = 0;
    expander_->template expand<Count::pushes>(node, [&](PieceIndex piece, int, bool) -> Node& {
      movers[count] = static_cast<std::uint8_t>(piece);
      return children[count++];
    });
    for (int child = 0; child < count; ++child) {
      if (!search(children[child], pushes - 1, way)) continue;
      way.push_back({movers[child], children[child].spots[movers[child]]});
      return true;
    }
    return false;
  }

  const Expander<Format>* expander_;
  PieceIndex lead_;
  // By the lead's spot: its pushes to the goal, and the directions that lessen them.
  std::array<int, Format::kCells> distances_{};
  std::array<unsigned, Format::kCells> nearer_{};
  std::size_t expansions_ = 0;
};

}  // namespace heist
