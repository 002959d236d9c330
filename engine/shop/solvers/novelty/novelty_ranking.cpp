#include "shop/solvers/novelty/novelty_ranking.hpp"

#include <algorithm>
#include <bit>
#include <cstdlib>

#include "shop/model/position_keys.hpp"
#include "support/sort.hpp"

namespace heist {
namespace {

// Beyond this many counters, pairs share them, which keeps a partition's table in the cache.
constexpr std::uint32_t kMostCounters = 1 << 16;
constexpr int kFewestLargePieces = 3;
constexpr int kMostTravel = 255;
// Rarer positions get lower ranks. One rank is a difference of about a ninth in the score.
constexpr int kRanks = 192;
// Nanoseconds, as measured on Climb puzzles.
constexpr std::uint64_t kWorkPerPair = 2;

}  // namespace

NoveltyRanking::NoveltyRanking(const Model& model, MemoryBudget& budget, std::uint64_t seed)
    : model_(&model),
      budget_(&budget),
      byLeadSpot_(model.goalPieces().size() == 1 && model.quotas().empty()) {
  for (const bool takesAll : {false, true}) {
    if (sizeOf(pieces_) >= kFewestLargePieces) break;
    pieces_.clear();
    for (PieceIndex piece = 0; piece < model.pieces(); ++piece) {
      const Kind& kind = model.kind(piece);
      const bool tells = takesAll || kind.shape.cells.size() > 1 || kind.servesGoal();
      if (tells && (takesAll || !byLeadSpot_ || piece != model.lead())) pieces_.push_back(piece);
    }
  }
  watched_ = std::min(sizeOf(pieces_), kMostWatched);

  std::uint32_t features = 0;
  for (const PieceIndex piece : pieces_)
    features += model.firstOfKind(piece) < piece ? 0 : std::min<int>(model.kind(piece).spots(), 256);
  counters_ = std::min(std::bit_ceil(features * features), kMostCounters);
  watchedAs_.assign(model.pieces(), -1);
  codes_.resize(model.pieces());
  for (const PieceIndex piece : pieces_) {
    for (Spot spot = 0; spot < model.kind(piece).spots(); ++spot)
      codes_[piece].push_back(
          static_cast<std::uint32_t>(scramble(hashOf(model.firstOfKind(piece), spot) + seed)) &
          (counters_ - 1));
  }
  shares_.resize(byLeadSpot_ ? model.kind(model.lead()).spots() : kMostTravel + 1);
}

int NoveltyRanking::partitionOf(PositionView position) const {
  return byLeadSpot_ ? position[model_->lead()] : std::min(model_->pushesToTravel(position), kMostTravel);
}

int NoveltyRanking::distanceOf(int partition) const {
  return byLeadSpot_ ? model_->kind(model_->lead()).pushesToGoal[partition] : partition;
}

void NoveltyRanking::watchNearest(PositionView position) {
  // The centre's coordinates are doubled, so that they are whole numbers.
  const auto middleOf = [&](PieceIndex piece) {
    const Place corner = model_->place(piece, position[piece]);
    return corner + corner + Place{model_->shape(piece).height(), model_->shape(piece).width};
  };
  const Place lead = middleOf(model_->goalPieces().empty() ? 0 : model_->lead());
  for (PieceIndex& piece : pieces_) {
    const Place middle = middleOf(piece);
    watchedAs_[piece] = -1;
    piece += (std::abs(middle.row - lead.row) + std::abs(middle.column - lead.column)) * kMostPieces;
  }
  // Sorted, since the order of a sum of floats must be the same on every platform.
  sortBy(pieces_);
  for (PieceIndex& piece : pieces_) piece %= kMostPieces;
}

float NoveltyRanking::scoreOf(const float* shares, const Codes& codes) const {
  float score = 0;
  for (int first = 1; first < watched_; ++first) {
    float part = 0;
    for (int second = 0; second < first; ++second) part += shares[codes[first] ^ codes[second]];
    score += part;
  }
  return score;
}

std::optional<Ranking::Focus> NoveltyRanking::focusOn(PositionView position, std::uint64_t& work) {
  partition_ = partitionOf(position);
  Buffer<float>& table = shares_[partition_];
  if (!table) {
    table = Buffer<float>(*budget_, counters_);
    if (!table) return std::nullopt;
    std::fill_n(table.data(), counters_, 1.0F);
    bytes_ += counters_ * sizeof(float);
    work += counters_;
  }
  if (sizeOf(pieces_) > watched_) watchNearest(position);
  for (int index = 0; index < watched_; ++index) {
    watchedAs_[pieces_[index]] = index;
    parentCodes_[index] = codes_[pieces_[index]][position[pieces_[index]]];
  }
  float* shares = table.data();
  for (int first = 1; first < watched_; ++first) {
    for (int second = 0; second < first; ++second) {
      float& share = shares[parentCodes_[first] ^ parentCodes_[second]];
      share /= 1 + share;
    }
  }
  score_ = scoreOf(shares, parentCodes_);
  work += kWorkPerPair * watched_ * watched_;
  return Focus{};
}

Ranking::Rank NoveltyRanking::rankAfter(Move move, PositionView child, int /*spare*/, std::uint64_t& work) {
  const int partition = partitionOf(child);
  const float* shares = shares_[partition].data();
  if (shares == nullptr) return {0, partition};
  const int moved = watchedAs_[move.piece];
  const std::uint32_t code = moved < 0 ? 0 : codes_[move.piece][move.to];
  float score = score_;
  if (partition != partition_) {
    Codes codes = parentCodes_;
    if (moved >= 0) codes[moved] = code;
    score = scoreOf(shares, codes);
    work += kWorkPerPair * watched_ * watched_ / 2;
  } else if (moved >= 0) {
    for (int other = 0; other < watched_; ++other) {
      if (other != moved)
        score += shares[code ^ parentCodes_[other]] - shares[parentCodes_[moved] ^ parentCodes_[other]];
    }
    work += kWorkPerPair * watched_;
  }
  // The top bits of a float are its logarithm, roughly.
  constexpr int kBitsDropped = 20;
  constexpr auto kHighestScore = std::bit_cast<std::int32_t>(256.0F);
  const auto bits = std::bit_cast<std::int32_t>(score > 0 ? score : 0.0F);
  return {std::min((kHighestScore - bits) >> kBitsDropped, kRanks - 1), partition};
}

}  // namespace heist
