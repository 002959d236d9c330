#include <bit>

#include "bindings/shop_handle.hpp"
#include "shop/analysis/hardener.hpp"
#include "shop/analysis/level_maker.hpp"
#include "shop/rules/board.hpp"

namespace heist {
namespace {

using emscripten::val;

EMSCRIPTEN_DECLARE_VAL_TYPE(LevelValue);

LevelValue toValue(const PieceCatalog& catalog, const SolvedLayout& solved) {
  const PieceCatalog::LayoutShop made = catalog.shopOf(solved.layout);
  const Shop& shop = made.shop;
  val value = val::object();
  const auto setForEach = [&](const char* name, const auto& numberFor) {
    std::vector<int> numbers;
    for (const PieceId piece : shop.ids()) numbers.push_back(numberFor(piece));
    value.set(name, toNumbers(numbers));
  };
  value.set("cells", toNumbers(Board(shop).cells()));
  value.set("steps", toText(solved.steps));
  setForEach("kinds", [&](PieceId piece) { return solved.layout[numberOf(piece)].sample; });
  setForEach("originals", [&](PieceId piece) { return numberOf(made.originals[numberOf(piece)]); });
  setForEach("fixed", [&](PieceId piece) { return isFixed(shop, piece) ? 1 : 0; });
  setForEach("rails", [&](PieceId piece) { return static_cast<int>(shop[piece].rail); });
  setForEach("groups", [&](PieceId piece) { return shop[piece].group; });
  return LevelValue(value);
}

// Turns any JavaScript number, including a negative one, into a seed. Adding 0.0 makes -0 the same as 0.
std::uint64_t toSeed(double seed) { return scramble(std::bit_cast<std::uint64_t>(seed + 0.0)); }

// JavaScript passes a layout as a sample and a spot for each piece. If it does not fit the catalog, the
// result is empty.
Layout toLayout(const PieceCatalog& catalog, const std::vector<int>& numbers) {
  const Model& model = catalog.model();
  Layout layout;
  for (std::size_t at = 0; at + 1 < numbers.size(); at += 2) {
    const PieceIndex sample = numbers[at];
    const auto spot = static_cast<Spot>(numbers[at + 1]);
    if (sample < 0 || sample >= model.pieces() || (sample > 0 && model.sameKind(sample, sample - 1)) ||
        spot >= model.kind(sample).floorSpots() || sizeOf(layout) == catalog.mostPieces()) {
      return {};
    }
    layout.push_back({sample, spot});
  }
  return layout;
}

double toNumber(std::optional<std::uint32_t> hash) { return hash ? *hash : -1.0; }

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
  [[nodiscard]] LevelValue hardest() const { return toValue(catalog_, hardener_.hardest()); }

 private:
  PieceCatalog catalog_;
  MemoryBudget budget_;
  Hardener hardener_;
};

class LevelMakerHandle {
 public:
  // Attempts with one seed differ by their numbers. With 0 for `pieces`, any number will do.
  LevelMakerHandle(const ShopHandle& handle, int cost, int pieces, double seed, double attempt, double work,
                   const Numbers& start)
      : catalog_(*handle.shop(), pieces > 0 ? std::optional(pieces) : std::nullopt),
        maker_(catalog_, budget_,
               {.cost = std::clamp(cost, 0, kNever),
                .seed = scramble(toSeed(seed) + 1) ^ toSeed(attempt),
                .work = toBytes(work),
                .start = toLayout(catalog_, toIntegers(start))}) {}

  // Here and below, a negative hash stands for none.
  void avoid(double hash, const Numbers& kinds) {
    maker_.avoid(
        {hash < 0 ? std::nullopt : std::optional(static_cast<std::uint32_t>(hash)), toIntegers(kinds)});
  }

  StatusValue advance(double milliseconds, double memoryLimitBytes) {
    budget_.setLimit(toBytes(memoryLimitBytes));
    return heist::toValue(runFor(maker_, milliseconds));
  }

  [[nodiscard]] double positions() const { return static_cast<double>(maker_.positions()); }
  [[nodiscard]] int deepest() const { return maker_.deepest(); }
  // It has no pieces if none was made.
  [[nodiscard]] LevelValue level() const { return toValue(catalog_, maker_.level().solved); }
  [[nodiscard]] Numbers reach() const { return toNumbers(maker_.level().reach); }
  [[nodiscard]] double sourceHash() const { return toNumber(maker_.level().sourceHash); }

  // A known layout's hash and depth, followed by its pieces. The list is empty if the index is past the last.
  [[nodiscard]] Numbers known(std::size_t index) const {
    std::vector<double> numbers;
    if (index >= maker_.known().size()) return toNumbers(numbers);
    const LevelMaker::KnownLayout& known = maker_.known()[index];
    numbers = {toNumber(known.hash), static_cast<double>(known.depth)};
    for (const PlacedPiece piece : known.layout) {
      numbers.push_back(piece.sample);
      numbers.push_back(piece.spot);
    }
    return toNumbers(numbers);
  }

 private:
  PieceCatalog catalog_;
  MemoryBudget budget_;
  LevelMaker maker_;
};

}  // namespace

EMSCRIPTEN_BINDINGS(making) {
  emscripten::register_type<LevelValue>(
      "{ cells: number[]; steps: string; kinds: number[]; originals: number[]; fixed: number[]; "
      "rails: number[]; groups: number[] }");

  emscripten::class_<HardenerHandle>("ShopHardener")
      .constructor<const ShopHandle&, double>()
      .function("advance", &HardenerHandle::advance)
      .function("positions", &HardenerHandle::positions)
      .function("cost", &HardenerHandle::cost)
      .function("hardest", &HardenerHandle::hardest);
  emscripten::class_<LevelMakerHandle>("ShopLevelMaker")
      .constructor<const ShopHandle&, int, int, double, double, double, const Numbers&>()
      .function("avoid", &LevelMakerHandle::avoid)
      .function("advance", &LevelMakerHandle::advance)
      .function("positions", &LevelMakerHandle::positions)
      .function("deepest", &LevelMakerHandle::deepest)
      .function("level", &LevelMakerHandle::level)
      .function("reach", &LevelMakerHandle::reach)
      .function("sourceHash", &LevelMakerHandle::sourceHash)
      .function("known", &LevelMakerHandle::known);
}

}  // namespace heist
