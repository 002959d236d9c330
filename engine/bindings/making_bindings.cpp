#include <bit>

#include "bindings/shop_handle.hpp"
#include "shop/analysis/hardener.hpp"
#include "shop/analysis/level_maker.hpp"
#include "shop/rules/board.hpp"

namespace heist {
namespace {

using emscripten::val;

EMSCRIPTEN_DECLARE_VAL_TYPE(FurnishedValue);

FurnishedValue toValue(const Showroom& showroom, const Layout& layout) {
  const Showroom::Furnished furnished = showroom.furnished(layout);
  const Shop& shop = furnished.shop;
  val value = val::object();
  const auto setForEach = [&](const char* name, const auto& numberFor) {
    std::vector<int> numbers;
    for (const PieceId piece : shop.ids()) numbers.push_back(numberFor(piece));
    value.set(name, toNumbers(numbers));
  };
  value.set("cells", toNumbers(Board(shop).cells()));
  setForEach("originals", [&](PieceId piece) { return numberOf(furnished.originals[numberOf(piece)]); });
  setForEach("kept", [&](PieceId piece) { return isKept(shop, piece) ? 1 : 0; });
  setForEach("rails", [&](PieceId piece) { return static_cast<int>(shop[piece].rail); });
  setForEach("groups", [&](PieceId piece) { return shop[piece].group; });
  return FurnishedValue(value);
}

// JavaScript's whole numbers, negative ones too, as bits.
std::uint64_t toSeed(double seed) { return scramble(std::bit_cast<std::uint64_t>(seed + 0.0)); }

class HardenerHandle {
 public:
  HardenerHandle(const ShopHandle& handle, double seed)
      : showroom_(*handle.shop()), hardener_(showroom_, budget_, toSeed(seed)) {}

  StatusValue advance(double milliseconds, double memoryLimitBytes) {
    budget_.setLimit(toBytes(memoryLimitBytes));
    return heist::toValue(runFor(hardener_, milliseconds));
  }

  [[nodiscard]] double positions() const { return static_cast<double>(hardener_.positions()); }
  [[nodiscard]] int cost() const { return hardener_.cost(); }
  [[nodiscard]] FurnishedValue hardest() const { return toValue(showroom_, hardener_.hardest()); }

 private:
  Showroom showroom_;
  MemoryBudget budget_;
  Hardener hardener_;
};

class LevelMakerHandle {
 public:
  // Attempts with one seed differ by their numbers.
  LevelMakerHandle(const ShopHandle& handle, int cost, double seed, double attempt, double work)
      : showroom_(*handle.shop()),
        maker_(showroom_, budget_, std::max(cost, 0), scramble(toSeed(seed) + 1) ^ toSeed(attempt),
               toBytes(work)) {}

  StatusValue advance(double milliseconds, double memoryLimitBytes) {
    budget_.setLimit(toBytes(memoryLimitBytes));
    return heist::toValue(runFor(maker_, milliseconds));
  }

  [[nodiscard]] double positions() const { return static_cast<double>(maker_.positions()); }
  [[nodiscard]] bool hasLevel() const { return maker_.level().has_value(); }
  [[nodiscard]] FurnishedValue level() const { return toValue(showroom_, made().layout); }
  [[nodiscard]] Numbers reach() const { return toNumbers(made().reach); }

  // A number for each piece, the same for those of one kind.
  [[nodiscard]] Numbers kinds() const {
    std::vector<int> samples;
    for (const Placement piece : made().layout) samples.push_back(piece.sample);
    return toNumbers(samples);
  }

 private:
  [[nodiscard]] LevelMaker::Level made() const { return maker_.level().value_or(LevelMaker::Level{}); }

  Showroom showroom_;
  MemoryBudget budget_;
  LevelMaker maker_;
};

}  // namespace

EMSCRIPTEN_BINDINGS(making) {
  emscripten::register_type<FurnishedValue>(
      "{ cells: number[]; originals: number[]; kept: number[]; rails: number[]; groups: number[] }");

  emscripten::class_<HardenerHandle>("ShopHardener")
      .constructor<const ShopHandle&, double>()
      .function("advance", &HardenerHandle::advance)
      .function("positions", &HardenerHandle::positions)
      .function("cost", &HardenerHandle::cost)
      .function("hardest", &HardenerHandle::hardest);
  emscripten::class_<LevelMakerHandle>("ShopLevelMaker")
      .constructor<const ShopHandle&, int, double, double, double>()
      .function("advance", &LevelMakerHandle::advance)
      .function("positions", &LevelMakerHandle::positions)
      .function("hasLevel", &LevelMakerHandle::hasLevel)
      .function("level", &LevelMakerHandle::level)
      .function("reach", &LevelMakerHandle::reach)
      .function("kinds", &LevelMakerHandle::kinds);
}

}  // namespace heist
