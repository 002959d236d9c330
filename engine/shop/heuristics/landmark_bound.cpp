#include "shop/heuristics/landmark_bound.hpp"

#include <algorithm>
#include <array>
#include <utility>

#include "support/wide_bits.hpp"

namespace heist {
namespace {

// Nanoseconds for each word of a set of places, as measured on rooms of 10 by 10.
constexpr std::uint64_t kWorkPerPush = 3;
constexpr std::uint64_t kWorkPerPiece = 1;
constexpr std::uint64_t kWorkPerPosition = 40;
// For one question of minimum constraint removal.
constexpr int kMostBranches = 200;

int placesAcross(const Model& model) { return model.shop().columns - model.shape(model.lead()).width + 1; }

// The lead's places are the bits of a few words, row after row.
template <int Words>
class PackedBound final : public LandmarkBound {
 public:
  PackedBound(const Model& model, MemoryBudget& budget)
      : model_(&model), lead_(&model.kind(model.lead())), width_(placesAcross(model)) {
    std::size_t shadows = 0;
    for (PieceIndex piece = 0; piece < model.pieces(); ++piece) {
      const bool known = piece > 0 && model.sameKind(piece, piece - 1);
      firstShadow_.push_back(known ? firstShadow_.back() : shadows);
      shadows += known ? 0 : model.kind(piece).places.size();
    }
    shadows_ = Buffer<Places>(budget, shadows);
    isCast_.resize(shadows);
    for (Spot spot = 0; spot < lead_->spots() && spot != lead_->gone; ++spot) {
      const int bit = bitOf(lead_->places[spot]);
      spots_.set(bit);
      if (lead_->pushesToGoal[spot] == (lead_->gone == kNoSpot ? 0 : 1)) goals_.set(bit);
      for (const Direction direction : kDirections) {
        const Spot next = lead_->next[spot][direction];
        if (next != kNoSpot && next != lead_->gone) pushable_[direction].set(bit);
      }
    }
  }

  [[nodiscard]] bool hasTables() const { return static_cast<bool>(shadows_); }

  int of(PositionView position, int enough) override {
    const int travel = listFurniture(position);
    return travel + countRings(start_, 0, enough - travel, [](int, int) {});
  }

  Rings ringsOf(PositionView position) override {
    Rings rings{listFurniture(position), {}, {}};
    rings.bound += countRings(start_, 0, kNever, [&](int ring, int index) {
      rings.all[standing_[index].piece] = true;
      if (ring == 0) rings.first[standing_[index].piece] = true;
    });
    return rings;
  }

  bool mayBeWithin(PositionView position, int cost) override {
    const int spare = cost - listFurniture(position);
    branches_ = 0;
    return spare >= 0 && mayPass(start_, 0, spare);
  }

  std::uint64_t takeWork() override { return std::exchange(work_, 0); }

 private:
  using Places = WideBits<Words>;
  struct Standing {
    // The places of the lead that it overlaps.
    const Places* shadow;
    PieceIndex piece;
  };

  [[nodiscard]] int bitOf(Place place) const { return place.row * width_ + place.column; }

  const Places* shadowOf(PieceIndex piece, Spot spot) {
    const std::size_t index = firstShadow_[piece] + spot;
    if (isCast_[index] != 0) return &shadows_[index];
    isCast_[index] = 1;
    const Shape& shape = model_->shape(piece);
    const Place place = model_->place(piece, spot);
    CellSet cells;
    cells.add(shape, place);
    Places& shadow = shadows_[index] = {};
    const int lastRow = std::min(place.row + shape.height() - 1, model_->shop().rows - lead_->shape.height());
    const int lastColumn = std::min(place.column + shape.width, width_) - 1;
    for (int row = std::max(0, place.row - lead_->shape.height() + 1); row <= lastRow; ++row) {
      for (int column = std::max(0, place.column - lead_->shape.width + 1); column <= lastColumn; ++column) {
        if (cells.overlaps(lead_->shape, {row, column})) shadow.set(bitOf({row, column}));
      }
    }
    return &shadow;
  }

  // Lists the furniture and returns the travel. A lead that has left is given the goal as its start.
  int listFurniture(PositionView position) {
    int travel = 0;
    standingCount_ = 0;
    const Spot leadSpot = position[model_->lead()];
    for (PieceIndex piece = 0; piece < model_->pieces(); ++piece) {
      const Spot spot = position[piece];
      if (spot == kNoSpot) continue;
      const Kind& kind = model_->kind(piece);
      travel += kind.hasGoal ? kind.costToGoal[spot] : 0;
      if (piece != model_->lead() && spot != kind.gone && (!kind.hasGoal || kind.costToGoal[spot] == 0))
        standing_[standingCount_++] = {shadowOf(piece, spot), piece};
    }
    start_ = leadSpot == lead_->gone ? goals_ : Places{};
    if (leadSpot != lead_->gone) start_.set(bitOf(lead_->places[leadSpot]));
    work_ += kWorkPerPosition + 4 * kWorkPerPiece * position.size();
    return std::min(travel, kNever);
  }

  Places pushed(const Places& region) {
    work_ += kWorkPerPush * Words;
    return (region & pushable_[kUp]) >> width_ | (region & pushable_[kDown]) << width_ |
           (region & pushable_[kLeft]) >> 1 | (region & pushable_[kRight]) << 1;
  }

  // Grows the region as far as `free` lets it, and returns its rim.
  Places flood(Places& region, const Places& free) {
    for (;;) {
      const Places beyond = pushed(region) & ~region;
      if (!(beyond & free)) return beyond;
      region = region | (beyond & free);
    }
  }

  // The first `fixed` of the furniture are walls. kNever if those alone bar the way.
  template <class Visit>
  int countRings(Places region, int fixed, int enough, const Visit& visit) {
    Places open = spots_;
    for (int index = 0; index < fixed; ++index) open = open & ~*standing_[index].shadow;
    std::array<std::uint8_t, kMostPieces> left;
    int leftCount = 0;
    Places shaded;
    for (int index = fixed; index < standingCount_; ++index) {
      left[leftCount++] = static_cast<std::uint8_t>(index);
      shaded = shaded | *standing_[index].shadow;
    }
    int rings = 0;
    for (; rings < enough; ++rings) {
      const Places rim = flood(region, open & ~shaded) & open;
      if (rings == 0) inner_ = region;
      if (region & goals_) break;
      if (!rim) return kNever;
      work_ += kWorkPerPiece * Words * leftCount;
      shaded = {};
      for (const int index : std::span(left.data(), std::exchange(leftCount, 0))) {
        if (*standing_[index].shadow & rim) {
          visit(rings, index);
        } else {
          shaded = shaded | *standing_[index].shadow;
          left[leftCount++] = static_cast<std::uint8_t>(index);
        }
      }
    }
    return rings;
  }

  // Branches on the innermost ring: its first piece goes, or it stays and the second goes, and so on.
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
      std::swap(standing_[fixed + member], standing_[ring[member]]);
    for (int chosen = fixed; chosen < fixed + size; ++chosen) {
      // Deeper branches reorder what lies behind `chosen`, so the ring is put back after each.
      std::array<Standing, kMostPieces> saved;
      std::copy(&standing_[chosen], standing_.data() + standingCount_, saved.begin());
      standing_[chosen] = standing_[--standingCount_];
      const bool passes = mayPass(inner, chosen, removals - 1);
      std::copy_n(saved.begin(), ++standingCount_ - chosen, &standing_[chosen]);
      if (passes) return true;
    }
    return false;
  }

  const Model* model_;
  const Kind* lead_;
  int width_;
  Places spots_;
  Places goals_;
  std::array<Places, 4> pushable_{};
  // By kind, then spot, and each worked out when it is first needed.
  Buffer<Places> shadows_;
  std::vector<char> isCast_;
  std::vector<std::size_t> firstShadow_;

  std::array<Standing, kMostPieces> standing_{};
  int standingCount_ = 0;
  Places start_;
  // What the lead reached in the last count before any ring was taken away.
  Places inner_;
  int branches_ = 0;
  std::uint64_t work_ = 0;
};

template <int Words>
std::unique_ptr<LandmarkBound> makePacked(const Model& model, MemoryBudget& budget) {
  auto bound = std::make_unique<PackedBound<Words>>(model, budget);
  if (!bound->hasTables()) return nullptr;
  return bound;
}

}  // namespace

std::unique_ptr<LandmarkBound> LandmarkBound::make(const Model& model, MemoryBudget& budget) {
  const int places = (model.shop().rows - model.shape(model.lead()).height() + 1) * placesAcross(model);
  if (places <= 2 * 64) return makePacked<2>(model, budget);
  return places <= 8 * 64 ? makePacked<8>(model, budget) : makePacked<kMostCells / 64>(model, budget);
}

}  // namespace heist
