#pragma once

#include <memory>
#include <string>
#include <vector>

#include "bindings/values.hpp"
#include "shop/model/model.hpp"

namespace heist {

EMSCRIPTEN_DECLARE_VAL_TYPE(RawShopValue);

// A checked shop. If the input has a fault, it holds a trivial shop instead, so that it is still safe to use.
class ShopHandle {
 public:
  explicit ShopHandle(const RawShopValue& raw);

  [[nodiscard]] std::string fault() const { return fault_; }
  [[nodiscard]] std::shared_ptr<const Shop> shop() const { return shop_; }

 private:
  std::string fault_;
  std::shared_ptr<const Shop> shop_;
};

// As "3UUL 0R": each step is its piece's number and its path.
std::string toText(const std::vector<Step>& steps);

// Converts a model's piece indexes to the shop's piece numbers.
Numbers toPieceIds(const Model& model, std::vector<PieceIndex> pieces);

}  // namespace heist
