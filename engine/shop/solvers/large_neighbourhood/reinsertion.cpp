#include "shop/solvers/large_neighbourhood/reinsertion.hpp"

#include <algorithm>
#include <optional>

#include "shop/model/flood_fill.hpp"
#include "support/block_list.hpp"

namespace heist {
namespace {

// With more regions than this, planning one piece would take too long for a step.
constexpr std::size_t kMostRegions = 1 << 16;
// Nanoseconds for each row of the shop, as measured on rooms of 8 by 8 to 20 by 20.
constexpr std::uint64_t kWorkPerPushRegion = 8;
constexpr std::uint64_t kWorkPerRegion = 20;
constexpr std::uint64_t kWorkPerShapeCell = 1;
constexpr std::uint64_t kWorkPerMove = 100;

template <class Places>
class PackedReinsertion final : public Reinsertion {
 public:
  PackedReinsertion(const Model& model, MemoryBudget& budget)
      : model_(&model), floods_(model.pieces()), gaps_(budget), regions_(budget) {}

  bool insert(PartialRoute& route, PieceIndex piece, int mostMoves) override {
    if (!floods_[piece]) floods_[piece].emplace(*model_, piece);
    piece_ = piece;
    flood_ = &*floods_[piece];
    gaps_.clear();
    regions_.clear();
    Position position = model_->start();
    CellSet others;
    for (PieceIndex other = 0; other < model_->pieces(); ++other) {
      if (route.present[other]) others.add(model_->shape(other), model_->place(other, position[other]));
    }

    const bool leaves = model_->kind(piece).mayLeave();
    std::optional<End> end;
    for (int gap = 0; mostMoves >= 0 && flood(others, mostMoves); ++gap) {
      if (const auto exit =
              leaves
                  ? cheapestEnd(flood_->leavingAmong(others, gaps_[gap].free, model_->count()), mostMoves - 1)
                  : std::nullopt) {
        end = exit;
        mostMoves = exit->cost;
        if (mostMoves < model_->kind(piece).costToGoal[position[piece]]) break;
      }
      if (gap == route.cost()) {
        if (!leaves)
          end = cheapestEnd(mustGoHome(route, position) ? flood_->goals() : flood_->spots(), mostMoves);
        break;
      }
      const Leg& leg = route.legs[gap];
      gaps_[gap].safe = spotsClearOf(leg.swept);
      others.toggle(model_->shape(leg.move.piece), model_->place(leg.move.piece, leg.from));
      others.toggle(model_->shape(leg.move.piece), model_->place(leg.move.piece, leg.move.to));
      position[leg.move.piece] = leg.move.to;
    }
    if (!end) return false;
    traceBack(route, *end);
    route.present[piece] = true;
    return true;
  }

 private:
  struct Gap {
    CellSet others;
    // Where the piece can stand during the gap, and where it is clear of the move that ends the gap.
    Places free;
    Places safe;
    // The gap has one region for each cost from `cheapest` to `dearest`. A higher cost reaches no further.
    int firstRegion = 0;
    int cheapest = 0;
    int dearest = 0;
  };
  struct End {
    int gap = 0;
    int cost = 0;
    Places places;
  };

  [[nodiscard]] Places spotsClearOf(const CellSet& cells) const {
    return flood_->spots() & ~flood_->blockedBy(cells);
  }
  Spot anyOf(const Places& places) {
    return model_->kind(piece_).spotAt(flood_->placeOf(places.nth(random_.below(places.size()))));
  }

  [[nodiscard]] Places reach(int gap, int cost) const {
    const Gap& known = gaps_[gap];
    if (cost < known.cheapest) return {};
    return regions_[known.firstRegion + std::min(cost, known.dearest) - known.cheapest];
  }

  [[nodiscard]] Places carriedInto(int gap, int cost) const {
    if (gap == 0) return flood_->only(model_->start()[piece_]);
    return reach(gap - 1, cost) & gaps_[gap - 1].safe;
  }

  // Adds the next gap. False if the piece has nowhere to be in it.
  bool flood(const CellSet& others, int mostMoves) {
    const int index = sizeOf(gaps_);
    const int carriedUpTo = index > 0 ? gaps_[index - 1].dearest : 0;
    int cost = index > 0 ? gaps_[index - 1].cheapest : 0;
    while (cost <= carriedUpTo && !carriedInto(index, cost)) ++cost;
    if (cost > carriedUpTo || !gaps_.makeRoom(1)) return false;

    Gap& gap = *gaps_.append();
    gap = {others, spotsClearOf(others), {}, sizeOf(regions_), cost, cost};
    const std::uint64_t rows = model_->shop().rows;
    work_ += rows * (kWorkPerRegion + kWorkPerShapeCell * model_->shape(piece_).cells.size());
    for (Places region = carriedInto(index, cost);; gap.dearest = ++cost) {
      if (regions_.size() == kMostRegions || !regions_.makeRoom(1)) return false;
      regions_.push(region);
      if (cost >= mostMoves) return true;
      const Places wider = carriedInto(index, cost + 1) | flood_->spread(region, gap.free, model_->count());
      work_ += rows * (model_->count() == Count::pushes ? kWorkPerPushRegion : kWorkPerRegion);
      if (wider == region && cost >= carriedUpTo) return true;
      region = wider;
    }
  }

  // The least cost at which the piece reaches a `wanted` place in the last gap so far.
  [[nodiscard]] std::optional<End> cheapestEnd(const Places& wanted, int mostMoves) const {
    const int last = sizeOf(gaps_) - 1;
    for (int cost = gaps_[last].cheapest; cost <= std::min(gaps_[last].dearest, mostMoves); ++cost) {
      const Places places = reach(last, cost) & wanted;
      if (places) return End{last, cost, places};
    }
    return std::nullopt;
  }

  // In a group with spare pieces, those that are put back last fill the places that are left.
  [[nodiscard]] bool mustGoHome(const PartialRoute& route, PositionView end) const {
    const Kind& kind = model_->kind(piece_);
    if (kind.spareGroup == kNoGroup) return kind.hasGoal;
    const Quota& quota = *std::ranges::find(model_->quotas(), kind.spareGroup, &Quota::group);
    return quota.needed > std::ranges::count_if(quota.members, [&](PieceIndex other) {
             return other != piece_ &&
                    (!route.present[other] || model_->kind(other).pushesToGoal[end[other]] == 0);
           });
  }

  // It chooses at random among equally short paths. Each call draws its own bias towards early or late moves.
  void traceBack(PartialRoute& route, const End& end) {
    constexpr int kLeanings = 4;
    const Kind& kind = model_->kind(piece_);
    const int lateness = random_.below(kLeanings);
    Spot spot = anyOf(end.places);
    const auto addLeg = [&](int gap, Spot from, Spot to) {
      route.legs.insert(route.legs.begin() + gap, traceLeg(*model_, {piece_, to}, from, gaps_[gap].others));
      work_ += kWorkPerMove * model_->shop().rows;
    };
    if (kind.mayLeave()) addLeg(end.gap, spot, kind.outside);
    for (int gap = end.gap, cost = end.cost; cost > 0;) {
      const bool mayWait = gap > 0 && (carriedInto(gap, cost) & flood_->only(spot));
      Places origins;
      if (!mayWait || random_.below(kLeanings - 1) < lateness)
        origins = flood_->spread(flood_->only(spot), gaps_[gap].free, model_->count()) & reach(gap, cost - 1);
      if (!origins) {
        --gap;
        continue;
      }
      const Spot from = anyOf(origins);
      addLeg(gap, from, spot);
      spot = from;
      --cost;
    }
  }

  const Model* model_;
  std::vector<std::optional<PieceFlood<Places>>> floods_;
  BlockList<Gap, 5> gaps_;
  BlockList<Places, 6> regions_;
  PieceIndex piece_ = 0;
  const PieceFlood<Places>* flood_ = nullptr;
};

}  // namespace

int PartialRoute::remove(PieceIndex piece) {
  present[piece] = false;
  return static_cast<int>(std::erase_if(legs, [&](const Leg& leg) { return leg.move.piece == piece; }));
}

std::unique_ptr<Reinsertion> Reinsertion::make(const Model& model, MemoryBudget& budget) {
  return withPlaces(model.shop().rows * model.shop().columns,
                    [&]<class Places>() -> std::unique_ptr<Reinsertion> {
                      return std::make_unique<PackedReinsertion<Places>>(model, budget);
                    });
}

}  // namespace heist
