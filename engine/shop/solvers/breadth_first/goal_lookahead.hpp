#pragma once

#include <array>
#include <cstdint>
#include <optional>
#include <utility>

#include "shop/solvers/breadth_first/expander.hpp"

namespace heist {

// Searches depth first for a goal within a few pushes of a position. That spares a breadth-first search its
// last layers, which are its largest. Few positions have the lead so near its goal, and they need no table.
//
// It skips sleeping moves too, since the lexicographically least shortest route has none.
template <class Format>
class GoalLookahead {
 public:
  using Node = typename Expander<Format>::Node;
  // In shops of 5 by 6, one more push of depth cost about as much as it saved.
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

  // A lower bound for an unsolved position: the lead's travel, plus 1 if no legal push takes it nearer.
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
  // The number of positions expanded since the last call.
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
