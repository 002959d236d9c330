#include "shop/heuristics/tiles/placement_graph.hpp"

#include <algorithm>
#include <numeric>

namespace heist {
namespace {

using Cells = PlacementGraph::Cells;

constexpr std::size_t kSetsPerStep = 1000;

Cells lowestOf(Cells cells) { return cells & (~cells + 1); }
int rankIn(Cells set, Cells cell) { return std::popcount(set & (cell - 1)); }

}  // namespace

PlacementGraph::PlacementGraph(const TilePuzzle& puzzle, int members)
    : grid_{puzzle.columns},
      members_(members),
      edgesPerNode_(members * kDirections.size()),
      binomials_(puzzle.cells()) {
  for (const int cell : puzzle.start) {
    floor_ |= bitAt<Cells>(cell);
    for (const int next : puzzle.neighbours[cell])
      grid_.pushable[puzzle.directionOf(cell, next)] |= bitAt<Cells>(cell);
  }

  Ranks ranks{};
  std::iota(ranks.begin(), ranks.end(), 0);
  do {
    ranks_.push_back(ranks);
  } while (std::next_permutation(ranks.begin(), ranks.begin() + members));
  orders_ = ranks_.size();
  for (int shift = 0; shift < members * members; ++shift) {
    const int from = shift / members;
    const int to = shift % members;
    for (Ranks after : ranks_) {
      for (std::uint8_t& rank : std::span(after).first(members)) {
        const int without = rank - (rank > from ? 1 : 0);
        rank = rank == from ? to : without + (without >= to ? 1 : 0);
      }
      shifted_.push_back(orderOf(after));
    }
  }

  // Sets are listed by their highest cell, so that those of the lower cells alone come first.
  sets_ = {0};
  for (int rank = 0; rank < members; ++rank) {
    std::vector<Cells> larger;
    for (Cells rest = floor_; rest != 0;) {
      const int cell = takeLowest(rest);
      binomials_[cell][rank] = larger.size();
      for (std::size_t index = 0; index < sets_.size() && sets_[index] < bitAt<Cells>(cell); ++index)
        larger.push_back(sets_[index] | bitAt<Cells>(cell));
    }
    sets_ = std::move(larger);
  }
  for (const Cells set : sets_) {
    std::uint32_t end = firstNodes_.back();
    for (Cells free = floor_ ^ set; free != 0; ++end) free ^= firstRegionOf(free);
    firstNodes_.push_back(end);
  }
}

std::uint64_t PlacementGraph::bytes() const {
  return std::uint64_t{nodes()} * edgesPerNode_ * sizeof(Edge) +
         sets_.size() * (sizeof(Cells) + sizeof(std::uint32_t)) + shifted_.size() * sizeof(std::uint16_t);
}

Cells PlacementGraph::firstRegionOf(Cells free) const { return grid_.flood(lowestOf(free), free).region; }

std::uint32_t PlacementGraph::nodeOf(Cells set, Cells blank) const {
  std::uint32_t number = 0;
  Cells rest = set;
  for (int rank = 0; rank < members_; ++rank) number += binomials_[takeLowest(rest)][rank];
  std::uint32_t node = firstNodes_[number];
  for (Cells free = floor_ ^ set; node + 1 < firstNodes_[number + 1]; ++node) {
    free ^= firstRegionOf(free);
    if ((free & blank) == 0) break;
  }
  return node;
}

std::uint16_t PlacementGraph::orderOf(const Ranks& ranks) const {
  int order = 0;
  for (int member = 0; member < members_; ++member) {
    order *= members_ - member;
    for (int later = member + 1; later < members_; ++later) order += ranks[later] < ranks[member] ? 1 : 0;
  }
  return order;
}

PlacementGraph::Placement PlacementGraph::placementOf(std::span<const int> cellsByMember, int blank) const {
  Cells set = 0;
  for (const int cell : cellsByMember) set |= bitAt<Cells>(cell);
  Ranks ranks{};
  for (int member = 0; member < members_; ++member)
    ranks[member] = rankIn(set, bitAt<Cells>(cellsByMember[member]));
  return {nodeOf(set, bitAt<Cells>(blank)), orderOf(ranks)};
}

void PlacementGraph::addEdges(Cells set, Cells region, Edge* edges) const {
  for (Cells rest = set; rest != 0; rest &= rest - 1) {
    const Cells from = lowestOf(rest);
    for (const Direction direction : kDirections) {
      const Cells to = grid_.pushed(from, direction) & region;
      const Cells after = set ^ from ^ to;
      const std::uint32_t shift = rankIn(set, from) * members_ + rankIn(after, to);
      *edges++ = to == 0 ? Edge{kNoNode, 0} : Edge{nodeOf(after, from), shift};
    }
  }
}

Status PlacementGraph::build(MemoryBudget& budget) {
  if (!edges_) edges_ = Buffer<Edge>(budget, nodes() * edgesPerNode_);
  if (!edges_) return Status::full;
  for (const std::size_t end = std::min(sets_.size(), builtSets_ + kSetsPerStep); builtSets_ < end;
       ++builtSets_) {
    const Cells set = sets_[builtSets_];
    std::uint32_t node = firstNodes_[builtSets_];
    for (Cells free = floor_ ^ set; free != 0; ++node) {
      const Cells region = firstRegionOf(free);
      addEdges(set, region, &edges_[node * edgesPerNode_]);
      free ^= region;
    }
  }
  return builtSets_ < sets_.size() ? Status::running : Status::done;
}

}  // namespace heist
