#include "shop/analysis/position_graph.hpp"

#include <algorithm>
#include <array>
#include <utility>

namespace heist {
namespace {

constexpr std::uint64_t kWorkPerStep = 1 << 14;
// Finding a position's moves takes about as long as following this many.
constexpr std::uint64_t kWorkPerPosition = 3;
// Positions are expanded in batches of about this many children, so that their slots are fetched together.
constexpr std::size_t kBatch = 256;
constexpr PositionId kFetchedAhead = 32;
// These edges take 64 MB. A larger graph drops its edges, and uses the memory for positions.
constexpr std::size_t kMostOptionalEdges = 1 << 24;

}  // namespace

PositionGraph::PositionGraph(const Model& model, MemoryBudget& budget, int mostPieces, Edges edges)
    : model_(&model),
      budget_(&budget),
      edges_(edges),
      reversible_(model.guarantees().reversible),
      drawnPlaces_(static_cast<int>(std::ranges::count_if(
          model.shop().pieces, [](const Piece& piece) { return piece.goal.has_value(); }))),
      store_(model, budget, Missing::never, mostPieces),
      generator_(model, model.count()),
      neighbours_(budget),
      edgeEnds_(budget),
      oneWayEdges_(budget),
      lastOneWayEdge_(budget),
      distances_(budget),
      queue_(budget) {}

void PositionGraph::restart(const Layout& layout) {
  layout_ = layout;
  kinds_.clear();
  goalPieces_.clear();
  layoutHash_ = 0;
  for (int piece = 0; piece < sizeOf(layout); ++piece) {
    kinds_.push_back(&model_->kind(layout[piece].sample));
    if (kinds_.back()->servesGoal()) goalPieces_.push_back(piece);
    layoutHash_ = scramble(layoutHash_ + layout[piece].sample + 1);
  }
  store_.restart(kinds_);
  generator_.setPieces(kinds_);
  homesWanted_ = drawnPlaces_ > 0 ? drawnPlaces_ : sizeOf(goalPieces_);

  phase_ = Phase::listing;
  next_ = layerEnd_ = 0;
  cost_.reset();
  moreStarts_.clear();
  enclosed_ = false;
  keepsEdges_ = true;
  fromStart_.clear();
  fromGoal_.clear();
  neighbours_.clear();
  edgeEnds_.clear();
  oneWayEdges_.clear();
  lastOneWayEdge_.clear();
  distances_.clear();
  queue_.clear();
}

void PositionGraph::copyLayout(PositionId id, Layout& layout) const {
  layout.clear();
  for (int piece = 0; piece < sizeOf(layout_); ++piece) {
    const Spot spot = store_[id][piece];
    if (kinds_[piece]->isOnFloor(spot)) layout.push_back({layout_[piece].sample, spot});
  }
}

Status PositionGraph::step() {
  if (phase_ == Phase::listing) return list() == Status::full ? Status::full : Status::running;
  if (phase_ == Phase::seeding) return seed();
  return measure();
}

Room PositionGraph::makeRoom(std::size_t children) {
  if (keepsEdges_ && edges_ == Edges::optional && neighbours_.size() > kMostOptionalEdges) dropEdges();
  const bool listsFit =
      queue_.makeRoom(children) &&
      (!keepsEdges_ || (neighbours_.makeRoom(children) && edgeEnds_.makeRoom(kBatch))) &&
      (reversible_ || (oneWayEdges_.makeRoom(children) && lastOneWayEdge_.makeRoom(children)));
  const Room room = listsFit ? store_.makeRoom(children) : Room::full;
  return room == Room::full && dropEdges() ? Room::growing : room;
}

bool PositionGraph::dropEdges() {
  if (!keepsEdges_ || edges_ == Edges::needed) return false;
  keepsEdges_ = false;
  neighbours_ = BlockList<PositionId>(*budget_);
  edgeEnds_ = BlockList<std::uint32_t>(*budget_);
  return true;
}

int PositionGraph::homePieces(PositionView position) const {
  int homes = 0;
  for (const int piece : goalPieces_) homes += kinds_[piece]->pushesToGoal[position[piece]] == 0 ? 1 : 0;
  return homes;
}

void PositionGraph::noteNewest() {
  const PositionId id = positions() - 1;
  if (!reversible_) lastOneWayEdge_.push(kNoEdge);
  if (homePieces(store_[id]) < homesWanted_) return;
  queue_.push(id);
  if (!cost_) cost_ = sizeOf(fromStart_);
}

void PositionGraph::addStart(PositionView position) {
  const PositionId known = positions();
  if (store_.add(position) == known) noteNewest();
}

Status PositionGraph::list() {
  if (phase_ != Phase::listing) return Status::done;
  if (positions() == 0) {
    if (const Room room = makeRoom(1 + moreStarts_.size()); room != Room::ready) return statusOf(room);
    std::array<Spot, kMostPieces> start{};
    std::ranges::transform(layout_, start.begin(), &PlacedPiece::spot);
    addStart({start.data(), layout_.size()});
    for (const Position& position : moreStarts_) addStart(position);
  }
  for (const std::uint64_t enough = work_ + kWorkPerStep; next_ < layerEnd_;) {
    if (work_ >= enough) return Status::running;
    PositionId end = std::min<PositionId>(layerEnd_, next_ + kBatch);
    const std::span<const Child> children = childrenOf(next_, end);
    if (const Room room = makeRoom(children.size()); room != Room::ready) return statusOf(room);
    expand(children, end);
  }
  if (layerEnd_ == positions()) {
    phase_ = Phase::seeding;
    return Status::done;
  }
  // Where every move can be taken back, a layer's neighbours go back no further than the layer before it.
  if (reversible_ && !fromStart_.empty()) store_.recogniseFrom(layerEnd_ - fromStart_.back());
  fromStart_.push_back(positions() - layerEnd_);
  layerEnd_ = positions();
  return Status::running;
}

// The children of the positions from `first` up to `end`. It stops early at a full batch, and lowers `end`.
std::span<const PositionGraph::Child> PositionGraph::childrenOf(PositionId first, PositionId& end) {
  std::size_t count = 0;
  for (; first < end && count < kBatch; ++first) {
    const std::span<const Move> moves = generator_.movesFrom(store_[first]);
    if (children_.size() < count + moves.size()) children_.resize(kBatch + moves.size());
    store_.childrenOf(first, moves, children_.data() + count);
    count += moves.size();
  }
  end = first;
  return {children_.data(), count};
}

void PositionGraph::expand(std::span<const Child> children, PositionId end) {
  work_ += children.size() + kWorkPerPosition * (end - next_);
  store_.fetch(children);
  auto child = children.begin();
  for (; next_ < end; ++next_) {
    for (; child != children.end() && child->parent == next_; ++child) {
      if (enclosed_ && !store_.find(*child)) continue;
      const PositionId known = positions();
      const PositionId id = store_.add(*child);
      if (id == known) noteNewest();
      if (isOneWay(*child)) {
        oneWayEdges_.push(
            {next_, std::exchange(lastOneWayEdge_[id], static_cast<std::uint32_t>(oneWayEdges_.size()))});
      } else if (keepsEdges_) {
        neighbours_.push(id);
      }
    }
    if (keepsEdges_) edgeEnds_.push(static_cast<std::uint32_t>(neighbours_.size()));
  }
}

// All the memory for measuring is taken here, since the edges cannot be given up halfway through a position.
Status PositionGraph::seed() {
  const std::size_t batch = std::min<std::size_t>(positions() - distances_.size(), kWorkPerStep * 8);
  const std::size_t queued = std::max(queue_.size(), distances_.size() + batch) - queue_.size();
  if (!distances_.makeRoom(batch) || !queue_.makeRoom(queued))
    return dropEdges() ? Status::running : Status::full;
  for (std::size_t added = 0; added < batch; ++added) distances_.push(kUnmeasured);
  if (distances_.size() < positions()) return Status::running;
  if (!keepsEdges_ || edges_ == Edges::needed) {
    store_.recogniseFrom(0);
    if (const Room room = store_.makeRoom(0); room != Room::ready) return statusOf(room);
  }
  for (std::size_t index = 0; index < queue_.size(); ++index) distances_[queue_[index]] = 0;
  phase_ = Phase::measuring;
  next_ = layerEnd_ = 0;
  return Status::running;
}

// Prefetches the edges of the next positions. The loads are independent, so their cache misses overlap.
void PositionGraph::fetchEdges() {
  if (neighbours_.empty()) return;
  const std::size_t end = std::min<std::size_t>(queue_.size(), next_ + kFetchedAhead);
  for (std::size_t index = next_; index < end; ++index) {
    fetched_ ^= neighbours_[std::max(edgeEnds_[queue_[index]], 1U) - 1];
  }
}

// A breadth-first search backwards from the goals. A reversible move out of a position is also a move into
// it, and one-way edges are stored under the position where they end.
Status PositionGraph::measure() {
  for (const std::uint64_t end = work_ + kWorkPerStep; next_ < queue_.size(); ++next_) {
    if (work_ >= end) return Status::running;
    if (next_ == layerEnd_) {
      layerEnd_ = static_cast<PositionId>(queue_.size());
      fromGoal_.push_back(layerEnd_ - next_);
    }
    if (keepsEdges_ && next_ % kFetchedAhead == 0) fetchEdges();
    const PositionId id = queue_[next_];
    const auto reach = [&, distance = sizeOf(fromGoal_)](PositionId other) {
      if (distances_[other] != kUnmeasured) return;
      distances_[other] = distance;
      queue_.push(other);
    };
    if (keepsEdges_) {
      for (std::uint32_t edge = firstEdge(id), last = edgeEnds_[id]; edge < last; ++edge)
        reach(neighbours_[edge]);
    } else {
      PositionId after = id + 1;
      const std::span<const Child> children = childrenOf(id, after);
      store_.fetch(children);
      for (const Child& child : children) {
        if (!isOneWay(child)) reach(store_.add(child));
      }
      work_ += children.size();
    }
    forOneWayEdgesTo(id, reach);
    ++work_;
  }
  phase_ = Phase::done;
  return Status::done;
}

}  // namespace heist
