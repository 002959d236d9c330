#pragma once

#include <memory>
#include <string>
#include <vector>

#include "bindings/values.hpp"
#include "shop/model/model.hpp"

namespace heist {

EMSCRIPTEN_DECLARE_VAL_TYPE(DrawingValue);

// A checked drawing. One with a fault holds a harmless stand-in, so that nothing made from it can misbehave.
class ShopHandle {
 public:
  explicit ShopHandle(const DrawingValue& drawing);

  [[nodiscard]] std::string fault() const { return fault_; }
  [[nodiscard]] std::shared_ptr<const Shop> shop() const { return shop_; }

 private:
  std::string fault_;
  std::shared_ptr<const Shop> shop_;
};

// As "3UUL 0R": each step is its piece's number and its path.
std::string toText(const std::vector<Step>& steps);

// A model's pieces by their numbers in the drawing.
Numbers toPieceIds(const Model& model, std::vector<PieceIndex> pieces);

}  // namespace heist
