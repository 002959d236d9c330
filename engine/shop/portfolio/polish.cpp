#include "shop/portfolio/polish.hpp"

#include <algorithm>
#include <utility>

#include "shop/model/route.hpp"

namespace heist {
namespace {

// A limit on the sum, over all passes and moves, of the moving piece's spots. More would delay Stop.
constexpr int kMostStates = 1 << 19;
constexpr int kMostPasses = 4;
// How far back a piece's last move is looked for.
constexpr int kLongestReach = 64;

// Chooses where one piece stops, so that it is dragged the least distance in all. Its moves keep their order
// among those of the other pieces.
class DragShortener {
 public:
  DragShortener(const Model& model, std::vector<Leg>& legs, PieceIndex piece)
      : model_(model), kind_(model.kind(piece)), legs_(legs), piece_(piece) {}

  // Returns true if the distance got shorter.
  bool run() {
    std::vector<int> distances(kind_.spots(), kNever);
    Position position = model_.start();
    distances[position[piece_]] = 0;
    CellSet others = model_.occupied(position);
    others.toggle(kind_.shape, kind_.places[position[piece_]]);
    CellSet swept;
    int dragged = 0;
    for (int index = 0; index < sizeOf(legs_); ++index) {
      const Leg& leg = legs_[index];
      position[leg.move.piece] = leg.move.to;
      if (leg.move.piece == piece_) {
        dropSwept(distances, std::exchange(swept, {}));
        distances = addTurn(index, others, distances);
        dragged += leg.pushes;
      } else {
        swept = swept | leg.swept;
        others.toggle(model_.shape(leg.move.piece), model_.place(leg.move.piece, leg.from));
        others.toggle(model_.shape(leg.move.piece), model_.place(leg.move.piece, leg.move.to));
      }
    }
    dropSwept(distances, swept);
    Spot end = position[piece_];
    for (Spot spot = 0; spot < kind_.spots(); ++spot) {
      position[piece_] = spot;
      if (distances[spot] < distances[end] && model_.solved(position)) end = spot;
    }
    if (distances[end] >= dragged) return false;
    for (; !turns_.empty(); turns_.pop_back()) {
      const Turn& turn = turns_.back();
      legs_[turn.leg] = traceLeg(model_, {piece_, end}, turn.origins[end], turn.others);
      end = turn.origins[end];
    }
    return true;
  }

 private:
  struct Turn {
    int leg;
    CellSet others;
    // For each spot on which the move can end, the spot from which it starts.
    std::vector<Spot> origins;
  };

  void dropSwept(std::vector<int>& distances, const CellSet& swept) const {
    for (int spot = 0; spot < kind_.spots(); ++spot) {
      if (distances[spot] < kNever && swept.overlaps(kind_.shape, kind_.places[spot]))
        distances[spot] = kNever;
    }
  }

  std::vector<int> addTurn(int leg, const CellSet& others, const std::vector<int>& before) {
    std::vector<int> after = before;
    std::vector<Spot> origins(before.size());
    std::vector<Spot> queue;
    for (Spot spot = 0; spot < kind_.spots(); ++spot) {
      origins[spot] = spot;
      if (before[spot] < kNever) queue.push_back(spot);
    }
    const bool turnsCorners = Board::joins(model_.count(), kUp, kLeft);
    for (std::size_t index = 0; index < queue.size(); ++index) {
      const Spot from = queue[index];
      for (const Direction direction : kDirections) {
        int distance = turnsCorners ? after[from] : before[from];
        for (Spot spot = from; isOpen(kind_, spot, direction, others);) {
          spot = kind_.next[spot][direction];
          if (++distance >= (turnsCorners ? after : before)[spot]) break;
          if (distance >= after[spot]) continue;
          after[spot] = distance;
          origins[spot] = turnsCorners ? origins[from] : from;
          if (turnsCorners) queue.push_back(spot);
        }
      }
    }
    turns_.push_back({leg, others, std::move(origins)});
    return after;
  }

  const Model& model_;
  const Kind& kind_;
  std::vector<Leg>& legs_;
  PieceIndex piece_;
  std::vector<Turn> turns_;
};

void shortenDrags(const Model& model, std::vector<Leg>& legs) {
  int states = 0;
  for (const Leg& leg : legs) states += model.kind(leg.move.piece).spots();
  for (int pass = 1; pass <= kMostPasses && pass * states <= kMostStates; ++pass) {
    PieceSet dragged;
    for (const Leg& leg : legs) dragged[leg.move.piece] = dragged[leg.move.piece] || leg.pushes > 1;
    bool gained = false;
    for (PieceIndex piece = 0; piece < model.pieces(); ++piece)
      gained = (dragged[piece] && DragShortener(model, legs, piece).run()) || gained;
    if (!gained) break;
  }
}

// Consecutive moves of one piece. Two adjacent blocks can be swapped if they sweep no cell in common.
struct Block {
  Route moves;
  CellSet swept;
};

// Joins the last block to the previous block of its piece, if each block between them can move before both or
// after both.
void joinLast(std::vector<Block*>& blocks) {
  const int last = sizeOf(blocks) - 1;
  const PieceIndex piece = blocks[last]->moves[0].piece;
  int earlier = last - 1;
  while (earlier >= 0 && last - earlier < kLongestReach && blocks[earlier]->moves[0].piece != piece)
    --earlier;
  if (earlier < 0 || blocks[earlier]->moves[0].piece != piece) return;

  std::vector<Block*> ahead;
  std::vector<Block*> behind;
  CellSet following = blocks[earlier]->swept;
  for (int index = earlier + 1; index < last; ++index) {
    const bool follows = following.meets(blocks[index]->swept);
    if (follows && blocks[last]->swept.meets(blocks[index]->swept)) return;
    if (follows) following = following | blocks[index]->swept;
    (follows ? behind : ahead).push_back(blocks[index]);
  }
  Block& joined = *blocks[earlier];
  joined.moves.insert(joined.moves.end(), blocks[last]->moves.begin(), blocks[last]->moves.end());
  joined.swept = joined.swept | blocks[last]->swept;
  blocks.resize(earlier);
  blocks.insert(blocks.end(), ahead.begin(), ahead.end());
  blocks.push_back(&joined);
  blocks.insert(blocks.end(), behind.begin(), behind.end());
}

Route regroup(const std::vector<Leg>& legs) {
  std::vector<Block> store;
  store.reserve(legs.size());
  std::vector<Block*> blocks;
  for (const Leg& leg : legs) {
    if (store.empty() || store.back().moves[0].piece != leg.move.piece) store.emplace_back();
    store.back().moves.push_back(leg.move);
    store.back().swept = store.back().swept | leg.swept;
  }
  for (Block& block : store) {
    blocks.push_back(&block);
    joinLast(blocks);
  }
  Route route;
  for (const Block* block : blocks) route.insert(route.end(), block->moves.begin(), block->moves.end());
  return route;
}

}  // namespace

Route polish(const Model& model, const Route& route) {
  if (!model.guarantees().cover({.reversibleOnFloor = true, .monotone = true})) return route;
  std::vector<Leg> legs = traceRoute(model, route);
  if (model.count() != Count::pushes) shortenDrags(model, legs);
  Route polished = regroup(legs);
  // Polishing may shorten a route that is not optimal. It would then differ from the reported cost, so it is
  // not used.
  const Count count = model.count();
  const bool keepsCost = upToGoal(model, recount(model, polished, count, count)).size() == route.size();
  return keepsCost ? polished : route;
}

}  // namespace heist
