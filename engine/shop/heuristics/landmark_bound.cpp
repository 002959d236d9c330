#include "shop/heuristics/landmark_bound.hpp"

#include <algorithm>
#include <array>
#include <utility>

#include "shop/model/flood_fill.hpp"

namespace heist {
namespace {

// Nanoseconds for each word of a set of places, as measured on rooms of 10 by 10.
constexpr std::uint64_t kWorkPerPush = 3;
constexpr std::uint64_t kWorkPerPiece = 1;
constexpr std::uint64_t kWorkPerPosition = 40;
// The most branches for one call of `mayBeWithin`.
constexpr int kMostBranches = 200;

template <class Places>
class PackedBound final : public LandmarkBound {
 public:
  [[gnu::cold]] PackedBound(const Model& model, MemoryBudget& budget)
      : LandmarkBound(model), model_(&model), budget_(&budget), lead_(model, model.lead()) {
    for (PieceIndex piece = 0; piece < model.pieces(); ++piece) {
      const bool known = model.firstOfKind(piece) < piece;
      firstShadow_.push_back(known ? firstShadow_.back() : isCast_.size());
      if (!known) isCast_.resize(isCast_.size() + model.kind(piece).spots());
    }
  }

  Status build() override {
    if (!shadows_) shadows_ = Buffer<Places>(*budget_, isCast_.size());
    return shadows_ ? Status::done : Status::full;
  }

  int of(PositionView position, int enough) override {
    const int travel = listFurniture(position, {});
    return travel + countRings(start_, 0, enough - travel, [](int, int) {});
  }

  Rings ringsOf(PositionView position, const PieceSet& frozen) override {
    Rings rings{listFurniture(position, frozen), {}, {}};
    rings.bound += countRings(start_, 0, kNever, [&](int ring, int index) {
      rings.all[furniture_[index].piece] = true;
      if (ring == 0) rings.first[furniture_[index].piece] = true;
    });
    return rings;
  }

  bool mayBeWithin(PositionView position, int cost, const PieceSet& frozen) override {
    const int spare = cost - listFurniture(position, frozen);
    branches_ = 0;
    return spare >= 0 && mayPass(start_, 0, spare);
  }

 private:
  static constexpr std::uint64_t kWords = sizeof(Places) / sizeof(std::uint64_t);

  struct Furniture {
    // The places of the lead that it overlaps.
    const Places* shadow;
    PieceIndex piece;
  };

  const Places* shadowOf(PieceIndex piece, Spot spot) {
    const std::size_t index = firstShadow_[piece] + spot;
    if (isCast_[index] == 0) shadows_[index] = lead_.blockedBy(model_->kind(piece), spot);
    isCast_[index] = 1;
    return &shadows_[index];
  }

  // Lists the furniture and returns the travel. A lead that has left is treated as standing on its goal.
  int listFurniture(PositionView position, const PieceSet& frozen) {
    open_ = lead_.spots();
    int travel = 0;
    furnitureCount_ = 0;
    const Spot leadSpot = position[model_->lead()];
    for (PieceIndex piece = 0; piece < model_->pieces(); ++piece) {
      const Spot spot = position[piece];
      if (spot == kNoSpot) continue;
      const Kind& kind = model_->kind(piece);
      travel += kind.hasGoal ? kind.costToGoal[spot] : 0;
      if (piece == model_->lead() || !kind.isOnFloor(spot)) continue;
      if (frozen[piece]) {
        if (kind.costToGoal[spot] > 0) travel = kNever;
        open_ = open_ & ~*shadowOf(piece, spot);
      } else if (!kind.hasGoal || kind.costToGoal[spot] == 0) {
        furniture_[furnitureCount_++] = {shadowOf(piece, spot), piece};
      }
    }
    start_ = model_->kind(model_->lead()).isOnFloor(leadSpot) ? lead_.only(leadSpot) : lead_.goals();
    work_ += kWorkPerPosition + 4 * kWorkPerPiece * position.size();
    return std::min(travel, kNever);
  }

  // Counts the rings, treating the first `fixed` pieces of furniture as walls. Returns kNever if those alone
  // block the way.
  template <class Visit>
  int countRings(Places region, int fixed, int enough, const Visit& visit) {
    Places open = open_;
    for (int index = 0; index < fixed; ++index) open = open & ~*furniture_[index].shadow;
    std::array<std::uint8_t, kMostPieces> left;
    int leftCount = 0;
    Places shaded;
    for (int index = fixed; index < furnitureCount_; ++index) {
      left[leftCount++] = static_cast<std::uint8_t>(index);
      shaded = shaded | *furniture_[index].shadow;
    }
    int rings = 0;
    for (; rings < enough; ++rings) {
      const auto flood = lead_.flood(region, open & ~shaded);
      work_ += kWorkPerPush * kWords * flood.rounds;
      region = flood.region;
      const Places rim = flood.rim & open;
      if (rings == 0) inner_ = region;
      if (region & lead_.goals()) break;
      if (!rim) return kNever;
      work_ += kWorkPerPiece * kWords * leftCount;
      shaded = {};
      for (const int index : std::span(left.data(), std::exchange(leftCount, 0))) {
        if (*furniture_[index].shadow & rim) {
          visit(rings, index);
        } else {
          shaded = shaded | *furniture_[index].shadow;
          left[leftCount++] = static_cast<std::uint8_t>(index);
        }
      }
    }
    return rings;
  }

  // Whether removing at most `removals` pieces lets the lead through. It branches on the innermost ring:
  // either the first piece is removed, or it stays and the second is removed, and so on.
  bool mayPass(const Places& region, int fixed, int removals) {
    std::array<std::uint8_t, kMostPieces> ring;
    int size = 0;
    const int rings = countRings(region, fixed, removals + 1, [&](int number, int index) {
      if (number == 0) ring[size++] = static_cast<std::uint8_t>(index);
    });
    if (rings > removals) return false;
    if (rings == 0 || ++branches_ > kMostBranches) return true;

    const Places inner = inner_;
    for (int member = 0; member < size; ++member)
      std::swap(furniture_[fixed + member], furniture_[ring[member]]);
    for (int chosen = fixed; chosen < fixed + size; ++chosen) {
      // Deeper branches reorder the entries from `chosen` on, so those are restored after each branch.
      std::array<Furniture, kMostPieces> saved;
      std::copy(&furniture_[chosen], furniture_.data() + furnitureCount_, saved.begin());
      furniture_[chosen] = furniture_[--furnitureCount_];
      const bool passes = mayPass(inner, chosen, removals - 1);
      std::copy_n(saved.begin(), ++furnitureCount_ - chosen, &furniture_[chosen]);
      if (passes) return true;
    }
    return false;
  }

  const Model* model_;
  MemoryBudget* budget_;
  PieceFlood<Places> lead_;
  // The places of the lead that a piece overlaps, by kind and then spot. Each is worked out on first use.
  Buffer<Places> shadows_;
  std::vector<char> isCast_;
  std::vector<std::size_t> firstShadow_;

  std::array<Furniture, kMostPieces> furniture_{};
  int furnitureCount_ = 0;
  Places start_;
  // The places of the lead that no frozen piece overlaps.
  Places open_;
  // The region that the last `countRings` reached before it took any ring away.
  Places inner_;
  int branches_ = 0;
};

}  // namespace

std::unique_ptr<LandmarkBound> LandmarkBound::make(const Model& model, MemoryBudget& budget) {
  return withPlaces(Window::of(model, model.lead()).size(),
                    [&]<class Places>() -> std::unique_ptr<LandmarkBound> {
                      return std::make_unique<PackedBound<Places>>(model, budget);
                    });
}

}  // namespace heist
