#include "bindings/shop_handle.hpp"

#include <utility>

namespace heist {
namespace {

RawShop toRawShop(const RawShopValue& value) {
  const auto list = [&](const char* name) { return toIntegers(Numbers(value[name])); };
  const auto number = [&](const char* name) { return value[name].as<int>(); };
  return {number("rows"),          number("columns"),      list("cells"), list("goal"),
          number("exit"),          list("gates"),          list("rails"), number("sofa"),
          number("count"),         list("groups"),         list("doors"), list("partitionsRight"),
          list("partitionsBelow"), value["ice"].as<bool>()};
}

}  // namespace

ShopHandle::ShopHandle(const RawShopValue& raw) {
  auto made = makeShop(toRawShop(raw));
  if (const auto* fault = std::get_if<std::string>(&made)) {
    fault_ = *fault;
    made = makeShop({.rows = 1, .columns = 1, .cells = {0}, .goal = {0}, .gates = {}, .rails = {0}});
  }
  shop_ = std::make_shared<Shop>(std::get<Shop>(std::move(made)));
}

Numbers toPieceIds(const Model& model, std::vector<PieceIndex> pieces) {
  for (int& piece : pieces) piece = numberOf(model.idOf(piece));
  return toNumbers(pieces);
}

EMSCRIPTEN_BINDINGS(shopHandle) {
  emscripten::register_type<RawShopValue>(
      "{ rows: number; columns: number; cells: number[]; goal: number[]; exit: number; gates: number[]; "
      "rails: number[]; sofa: number; count: number; groups: number[]; doors: number[]; "
      "partitionsRight: number[]; partitionsBelow: number[]; ice: boolean }");
  emscripten::class_<ShopHandle>("Shop").constructor<const RawShopValue&>().function("fault",
                                                                                     &ShopHandle::fault);
}

}  // namespace heist
