#include "bindings/shop_handle.hpp"
#include "shop/analysis/atlas.hpp"

namespace heist {
namespace {

class AtlasHandle {
 public:
  // A negative depth asks for the whole atlas.
  AtlasHandle(const ShopHandle& handle, int depth)
      : shop_(handle.shop()),
        model_(*shop_),
        atlas_(model_, budget_, depth < 0 ? std::nullopt : std::optional(depth)) {}

  StatusValue advance(double milliseconds, double memoryLimitBytes) {
    budget_.setLimit(toBytes(memoryLimitBytes));
    return toValue(runFor(atlas_, milliseconds));
  }

  [[nodiscard]] double positions() const { return atlas_.positions(); }
  [[nodiscard]] double peakBytes() const { return static_cast<double>(budget_.peak()); }
  [[nodiscard]] Numbers fromStart() const { return toNumbers(atlas_.fromStart()); }
  [[nodiscard]] Numbers fromGoal() const { return toNumbers(atlas_.fromGoal()); }
  [[nodiscard]] Numbers immovable() const { return toPieceIds(model_, atlas_.immovable()); }

  // Empty if there is none.
  [[nodiscard]] Numbers hardestCells() const {
    const auto hardest = atlas_.hardest();
    return toNumbers(hardest ? drawCells(*shop_, model_.shopPlaces(*hardest)) : std::vector<int>{});
  }

  // For the start of another drawing of the same pieces: -1 if it has no route, -2 if it is not in the atlas.
  [[nodiscard]] int distanceOf(const ShopHandle& other) const {
    const auto position = model_.startOf(*other.shop());
    const auto distance = position ? atlas_.distanceOf(*position) : std::nullopt;
    if (!distance) return -2;
    return *distance == kNever ? -1 : *distance;
  }

 private:
  std::shared_ptr<const Shop> shop_;
  Model model_;
  MemoryBudget budget_;
  Atlas atlas_;
};

}  // namespace

EMSCRIPTEN_BINDINGS(analysis) {
  emscripten::class_<AtlasHandle>("ShopAtlas")
      .constructor<const ShopHandle&, int>()
      .function("advance", &AtlasHandle::advance)
      .function("positions", &AtlasHandle::positions)
      .function("peakBytes", &AtlasHandle::peakBytes)
      .function("fromStart", &AtlasHandle::fromStart)
      .function("fromGoal", &AtlasHandle::fromGoal)
      .function("immovable", &AtlasHandle::immovable)
      .function("hardestCells", &AtlasHandle::hardestCells)
      .function("distanceOf", &AtlasHandle::distanceOf);
}

}  // namespace heist
