#include "oracle/cases.hpp"
#include "shop/solvers/abstraction_refinement/blockade_search.hpp"

namespace heist::testing {
namespace {

Findings searchBlockades(const Model& model) {
  MemoryBudget budget;
  Findings findings;
  BlockadeSearch search(model, budget, findings);
  runAlone(search);
  return findings;
}

// The test cannot draw a group that has lost some of its pieces.
bool hasGroups(const Model& model) {
  return std::ranges::any_of(model.shop().ids(),
                             [&](PieceId id) { return model.shop().groupOf(id).size() > 1; });
}

// Pieces that are taken away lose their goals too.
bool isSolvableWithOnly(const Model& model, const std::vector<int>& pieces) {
  Shop part = model.shop();
  part.pieces.clear();
  part.sofa = PieceId::none;
  for (const int piece : pieces) {
    if (model.idOf(piece) == model.shop().sofa) part.sofa = pieceId(sizeOf(part.pieces));
    part.pieces.push_back(model.shop()[model.idOf(piece)]);
  }
  return (part.exit && part.sofa == PieceId::none) || naiveCost(part).has_value();
}

TEST(BlockadeSearch, NamesPiecesThatSufficeAndAreEachNeeded) {
  int blockades = 0;
  forEachCase(BlockadeSearch::kNeeds, [&](const Model& model, std::optional<int> cost) {
    if (model.travel(model.start()) == kNever) return;
    const Findings findings = searchBlockades(model);
    ASSERT_EQ(findings.impossible().has_value(), !cost);
    if (!findings.impossible() || findings.impossible()->kind != Impossibility::Kind::blockade ||
        hasGroups(model))
      return;
    ++blockades;
    const std::vector<int>& pieces = findings.impossible()->pieces;
    EXPECT_FALSE(isSolvableWithOnly(model, pieces));
    for (const int spared : pieces) {
      std::vector<int> fewer = pieces;
      std::erase(fewer, spared);
      EXPECT_TRUE(isSolvableWithOnly(model, fewer));
    }
  });
  EXPECT_GT(blockades, 50);
}

TEST(BlockadeSearch, FindsTheOnePieceInARoomTooLargeToList) {
  const Shop shop = shopOf({"C..D...E..",  //
                            "..F...G...",  //
                            ".BBBBBBBB.",  //
                            "H...I...J.",  //
                            "..K...L...",  //
                            "M..AAA..N."});
  const Model model(shop);
  std::vector<int> pieces;
  for (const int piece : searchBlockades(model).impossible().value_or(Impossibility{}).pieces) {
    pieces.push_back(numberOf(model.idOf(piece)));
  }
  EXPECT_EQ(pieces, (std::vector{0, 1}));
}

}  // namespace
}  // namespace heist::testing
