#pragma once

#include <array>
#include <cstdint>
#include <span>
#include <vector>

#include "shop/model/flood_fill.hpp"
#include "shop/model/tile_puzzle.hpp"
#include "support/memory.hpp"
#include "support/status.hpp"

namespace heist {

// Numbers the ways in which a group of tiles and the blank can stand, and follows pushes from one to the
// next.
//
// A node is a set of cells for the group, with one region that the blank can roam without pushing any of
// them. An order says which member stands on the first of those cells, which on the second, and so on. A push
// leads all orders of a node to the same node, so one small graph serves every group of its size.
class PlacementGraph {
 public:
  using Cells = std::uint64_t;
  static constexpr int kMostCells = 64;
  static constexpr int kMostMembers = 6;

  struct Placement {
    std::uint32_t node : 22;
    std::uint32_t order : 10;
  };
  struct Edge {
    std::uint32_t node : 26;
    // Which cell the tile leaves and which it comes to, each by its rank in the set.
    std::uint32_t shift : 6;
  };
  static constexpr std::uint32_t kNoNode = (1U << 26) - 1;

  // The constructor only counts the nodes. `build` adds the edges.
  PlacementGraph(const TilePuzzle& puzzle, int members);

  [[nodiscard]] int members() const { return members_; }
  [[nodiscard]] std::uint32_t nodes() const { return firstNodes_.back(); }
  [[nodiscard]] std::uint32_t orders() const { return orders_; }
  [[nodiscard]] std::uint64_t bytes() const;

  // Adds the edges of some more nodes.
  Status build(MemoryBudget& budget);

  [[nodiscard]] Placement placementOf(std::span<const int> cellsByMember, int blank) const;
  // One edge for each tile and direction. An edge to kNoNode is an illegal push.
  [[nodiscard]] std::span<const Edge> edgesOf(std::uint32_t node) const {
    return {&edges_[node * edgesPerNode_], edgesPerNode_};
  }
  // Maps each order before the push to the order after it.
  [[nodiscard]] const std::uint16_t* ordersAfter(Edge edge) const { return &shifted_[edge.shift * orders_]; }
  // The push must be legal.
  [[nodiscard]] Placement push(Placement from, int member, Direction direction) const {
    const Edge edge = edgesOf(from.node)[ranks_[from.order][member] * kDirections.size() + direction];
    return {edge.node, ordersAfter(edge)[from.order]};
  }

 private:
  using Ranks = std::array<std::uint8_t, kMostMembers>;

  // The connected region of the free cells that holds the lowest of them.
  [[nodiscard]] Cells firstRegionOf(Cells free) const;
  [[nodiscard]] std::uint32_t nodeOf(Cells set, Cells blank) const;
  [[nodiscard]] std::uint16_t orderOf(const Ranks& ranks) const;
  void addEdges(Cells set, Cells region, Edge* edges) const;

  FloodFill<Cells> grid_;
  int members_;
  std::uint32_t edgesPerNode_;
  std::uint32_t orders_ = 0;
  Cells floor_ = 0;
  // By order, the rank of each member's cell.
  std::vector<Ranks> ranks_;
  std::vector<std::uint16_t> shifted_;
  // By cell and then rank, what a cell adds to the number of its set.
  std::vector<std::array<std::uint32_t, kMostMembers>> binomials_;
  // By the number of the set.
  std::vector<Cells> sets_;
  std::vector<std::uint32_t> firstNodes_{0};
  Buffer<Edge> edges_;
  std::size_t builtSets_ = 0;
};

}  // namespace heist
