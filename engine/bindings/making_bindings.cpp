#include <bit>

#include "bindings/shop_handle.hpp"
#include "shop/analysis/hardener.hpp"
#include "shop/analysis/level_maker.hpp"
#include "shop/rules/board.hpp"

namespace heist {
namespace {

using emscripten::val;

EMSCRIPTEN_DECLARE_VAL_TYPE(FurnishedValue);

FurnishedValue toValue(const PieceCatalog& catalog, const Layout& layout) {
  const PieceCatalog::Furnished furnished = catalog.furnished(layout);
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

// A layout crosses as a sample and a spot for each piece. One that is not of this catalog comes back empty.
Layout toLayout(const PieceCatalog& catalog, const std::vector<int>& numbers) {
  const Model& model = catalog.model();
  Layout layout;
  for (std::size_t at = 0; at + 1 < numbers.size(); at += 2) {
    const PieceIndex sample = numbers[at];
    const auto spot = static_cast<Spot>(numbers[at + 1]);
    if (sample < 0 || sample >= model.pieces() || (sample > 0 && model.sameKind(sample, sample - 1)) ||
        spot >= model.kind(sample).spots() || sizeOf(layout) == catalog.mostPieces()) {
      return {};
    }
    layout.push_back({sample, spot});
  }
  return layout;
}

class HardenerHandle {
 public:
  HardenerHandle(const ShopHandle& handle, double seed)
      : catalog_(*handle.shop()), hardener_(catalog_, budget_, toSeed(seed)) {}

  StatusValue advance(double milliseconds, double memoryLimitBytes) {
    budget_.setLimit(toBytes(memoryLimitBytes));
    return heist::toValue(runFor(hardener_, milliseconds));
  }

  [[nodiscard]] double positions() const { return static_cast<double>(hardener_.positions()); }
  [[nodiscard]] int cost() const { return hardener_.cost(); }
  [[nodiscard]] FurnishedValue hardest() const { return toValue(catalog_, hardener_.hardest()); }

 private:
  PieceCatalog catalog_;
  MemoryBudget budget_;
  Hardener hardener_;
};

class LevelMakerHandle {
 public:
  // Attempts with one seed differ by their numbers.
  LevelMakerHandle(const ShopHandle& handle, int cost, double seed, double attempt, double work,
                   const Numbers& taken, const Numbers& start)
      : catalog_(*handle.shop()),
        maker_(catalog_, budget_,
               {.cost = std::max(cost, 0),
                .seed = scramble(toSeed(seed) + 1) ^ toSeed(attempt),
                .work = toBytes(work),
                .taken = emscripten::convertJSArrayToNumberVector<std::uint32_t>(taken),
                .start = toLayout(catalog_, toIntegers(start))}) {}

  StatusValue advance(double milliseconds, double memoryLimitBytes) {
    budget_.setLimit(toBytes(memoryLimitBytes));
    return heist::toValue(runFor(maker_, milliseconds));
  }

  [[nodiscard]] double positions() const { return static_cast<double>(maker_.positions()); }
  [[nodiscard]] bool hasLevel() const { return maker_.level().has_value(); }
  [[nodiscard]] FurnishedValue level() const { return toValue(catalog_, made().layout); }
  [[nodiscard]] Numbers reach() const { return toNumbers(made().reach); }

  // Its hash, its depth and then its layout; empty past the last.
  [[nodiscard]] Numbers find(std::size_t index) const {
    std::vector<std::uint32_t> numbers;
    if (index >= maker_.finds().size()) return toNumbers(numbers);
    const LevelMaker::Find& found = maker_.finds()[index];
    numbers = {found.hash, static_cast<std::uint32_t>(found.depth)};
    for (const Placement piece : found.layout) {
      numbers.push_back(piece.sample);
      numbers.push_back(piece.spot);
    }
    return toNumbers(numbers);
  }

  // A number for each piece, the same for those of one kind.
  [[nodiscard]] Numbers kinds() const {
    std::vector<int> samples;
    for (const Placement piece : made().layout) samples.push_back(piece.sample);
    return toNumbers(samples);
  }

 private:
  [[nodiscard]] LevelMaker::Level made() const { return maker_.level().value_or(LevelMaker::Level{}); }

  PieceCatalog catalog_;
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
      .constructor<const ShopHandle&, int, double, double, double, const Numbers&, const Numbers&>()
      .function("advance", &LevelMakerHandle::advance)
      .function("positions", &LevelMakerHandle::positions)
      .function("hasLevel", &LevelMakerHandle::hasLevel)
      .function("level", &LevelMakerHandle::level)
      .function("find", &LevelMakerHandle::find)
      .function("reach", &LevelMakerHandle::reach)
      .function("kinds", &LevelMakerHandle::kinds);
}

}  // namespace heist
