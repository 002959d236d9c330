#include "shop/model/group_matching.hpp"

#include <algorithm>

namespace heist {
namespace {

// Nanoseconds for each pair of a place and a piece, as measured on groups of three to eight.
constexpr std::uint64_t kWorkPerPair = 15;

}  // namespace

bool GroupMatching::suits(const Model& model) {
  return std::ranges::any_of(model.shop().pieces,
                             [](const Piece& piece) { return piece.goal && piece.group != kNoGroup; });
}

GroupMatching::GroupMatching(const Model& model) : model_(&model) {
  const Shop& shop = model.shop();
  const auto groupOf = [&](PieceIndex piece) { return shop[model.idOf(piece)].group; };
  std::bitset<kMostPieces + 1> done;
  for (PieceIndex first = 0; first < model.pieces(); ++first) {
    if (groupOf(first) == kNoGroup) ungrouped_.push_back(first);
    if (groupOf(first) == kNoGroup || done[groupOf(first)]) continue;
    done[groupOf(first)] = true;
    std::vector<Place> places;
    for (const PieceId member : shop.groupOf(model.idOf(first))) {
      if (shop[member].goal) places.push_back(*shop[member].goal);
    }
    Group& group = groups_.emplace_back();
    group.places = sizeOf(places);
    for (PieceIndex piece = first; piece < model.pieces(); ++piece) {
      if (groupOf(piece) != groupOf(first)) continue;
      const bool known = !group.members.empty() && model.sameKind(piece, group.members.back());
      group.firstWay.push_back(known ? group.firstWay.back() : sizeOf(ways_));
      group.members.push_back(piece);
      for (int place = 0; place < group.places && !known; ++place) {
        const Kind& kind = model.kind(piece);
        const Spot goal = kind.spotAt(places[place]);
        const std::span<const Spot> goals(&goal, goal == kNoSpot ? 0 : 1);
        ways_.push_back(
            {goal, kind.distancesTo(goals, model.count()), kind.distancesTo(goals, Count::pushes)});
      }
    }
    work_ += kWorkPerPair * group.places * group.members.size();
  }
}

int GroupMatching::travel(PositionView position) {
  int total = 0;
  for (const PieceIndex piece : ungrouped_) total += model_->kind(piece).costToGoal[position[piece]];
  for (const Group& group : groups_) {
    total += assignment_.solve(group.places, sizeOf(group.members), [&](int place, int member) {
      return ways_[group.firstWay[member] + place].costs[position[group.members[member]]];
    });
  }
  return std::min(total, kNever);
}

Position GroupMatching::goals(PositionView position, Random& random, int noise) {
  Position goals(position.size(), kNoSpot);
  for (const Group& group : groups_) {
    const int members = sizeOf(group.members);
    std::vector<int> costs;
    for (int place = 0; place < group.places; ++place) {
      for (int member = 0; member < members; ++member) {
        const int pushes = ways_[group.firstWay[member] + place].pushes[position[group.members[member]]];
        // Squaring the distances favours paths of similar length, which cross each other less.
        costs.push_back(pushes == kNever ? kNever
                                         : std::min(pushes * pushes, kMostCells) + random.below(noise + 1));
      }
    }
    assignment_.solve(group.places, members,
                      [&](int place, int member) { return costs[place * members + member]; });
    for (int member = 0; member < members; ++member) {
      const int place = assignment_.rowOf(member);
      if (place >= 0) goals[group.members[member]] = ways_[group.firstWay[member] + place].goal;
    }
  }
  return goals;
}

}  // namespace heist
