#include "shop/model/key_code.hpp"

#include <algorithm>
#include <array>
#include <bit>

namespace heist {
namespace {

// Codes for `chosen` members out of `choices`.
struct SetCode {
  int chosen;
  int choices;

  [[nodiscard]] int fieldBits() const {
    return static_cast<int>(std::bit_width(static_cast<unsigned>(choices - 1)));
  }
  // A plain mask can spare one bit, since the number of members is known.
  [[nodiscard]] int bits() const { return std::min(chosen * fieldBits(), choices - 1); }

  [[nodiscard]] unsigned multiply(unsigned left, unsigned right) const {
    constexpr std::array<unsigned, 7> kIrreducible{0, 0b11, 0b111, 0b1011, 0b10011, 0b100101, 0b1000011};
    unsigned product = 0;
    for (; right != 0; right >>= 1) {
      if ((right & 1U) != 0) product ^= left;
      left <<= 1;
      if ((left >> fieldBits()) != 0) left ^= kIrreducible[fieldBits()];
    }
    return product;
  }

  [[nodiscard]] WideKey code(int member) const {
    if (bits() == choices - 1) return bitAt<WideKey>(member) >> 1;
    WideKey powers = 0;
    auto power = static_cast<unsigned>(member);
    const unsigned square = multiply(power, power);
    for (int term = 0; term < chosen; ++term, power = multiply(power, square))
      powers = powers << fieldBits() | power;
    return powers;
  }
};

struct Group {
  int first;
  SetCode set;
};

std::vector<Group> groupsOf(const Model& model) {
  std::vector<Group> groups;
  for (PieceIndex piece = 0; piece < model.pieces(); ++piece) {
    if (piece == 0 || !model.sameKind(piece, piece - 1))
      groups.push_back({piece, {0, model.kind(piece).spots()}});
    ++groups.back().set.chosen;
  }
  return groups;
}

}  // namespace

std::optional<KeyCode> makeKeyCode(const Model& model) {
  const auto groups = groupsOf(model);
  const auto floor = model.floor();
  SetCode empty{sizeOf(floor), sizeOf(floor)};
  for (PieceIndex piece = 0; piece < model.pieces(); ++piece)
    empty.chosen -= sizeOf(model.shape(piece).cells);

  const Group* longest = nullptr;
  for (const Group& group : groups) {
    if (model.shop().hasDoors()) break;
    if (group.set.bits() > (longest != nullptr ? longest->set.bits() : empty.bits())) longest = &group;
  }
  KeyCode key;
  key.bits = longest != nullptr ? empty.bits() : 0;
  // Coding the covered cells is coding the empty ones, but for a constant.
  std::vector<WideKey> cellCodes(static_cast<std::size_t>(model.shop().rows) * kMostSide);
  for (int cell = 0; cell < sizeOf(floor) && longest != nullptr; ++cell)
    cellCodes[floor[cell].index()] = empty.code(cell);

  for (const Group& group : groups) {
    const int bits = &group == longest ? 0 : group.set.bits();
    if (key.bits + bits > 127) return std::nullopt;
    const Kind& kind = model.kind(group.first);
    std::vector<WideKey> codes(kind.spots());
    for (int spot = 0; spot < kind.spots(); ++spot) {
      if (spot == kind.gone) continue;
      if (bits > 0) codes[spot] = group.set.code(kind.gone == kNoSpot ? spot : spot + 1) << key.bits;
      for (const Place offset : kind.shape.cells)
        codes[spot] ^= cellCodes[(kind.places[spot] + offset).index()];
    }
    key.codes.insert(key.codes.end(), group.set.chosen, codes);
    key.bits += bits;
  }
  return key;
}

}  // namespace heist
