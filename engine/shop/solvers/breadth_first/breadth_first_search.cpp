#include "shop/solvers/breadth_first/breadth_first_search.hpp"

#include <algorithm>
#include <utility>

#include "shop/solvers/breadth_first/expander.hpp"
#include "shop/solvers/breadth_first/goal_lookahead.hpp"
#include "shop/solvers/breadth_first/parent_links.hpp"
#include "support/slot_table.hpp"

namespace heist {
namespace {

using SmallFormat = Format<std::uint32_t, std::uint64_t, 16>;
using MediumFormat = Format<std::uint64_t, std::uint64_t, 16>;
using LargeFormat = Format<std::uint64_t, WideKey, 32>;

// Nanoseconds, as measured on shops of 5 by 6. Slides and moves take twice as long to list, and a layer
// beyond the cache twice as long to look in.
constexpr std::uint64_t kWorkPerParent = 20;
constexpr std::uint64_t kWorkPerChild = 15;
// The extra work for each word of a key, when a layer is too large for any of the processor's caches.
constexpr std::uint64_t kWorkPerFarWord = 35;

// Where every move can be taken back, a position's neighbours lie in its own layer or the two beside it, and
// only those three are kept. Otherwise, and while the search is small, all layers go into one table.
// Children are generated, looked up and stored in separate loops over a batch, so that the look-ups' cache
// misses overlap.
//
// It does not use PositionStore, which keeps every position to the end. On Dirty Dozen 12 in moves it takes 7
// bytes a position, where the store's keys and spots alone would take 40.
template <class Format>
class BreadthFirstSearch final : public Strategy {
 public:
  [[gnu::cold]] BreadthFirstSearch(const Model& model, MemoryBudget& budget, Findings& findings,
                                   const PositionKeys<typename Format::Key>& keys, Heuristic* heuristic,
                                   std::size_t lookaheadFrom)
      : BreadthFirstSearch(model, budget, findings, keys, heuristic, lookaheadFrom, findMirror(model)) {}

  Status step() override {
    if (queue_.empty() && !begin()) return Status::full;
    for (int batch = 0; batch < kBatchesPerStep && !findings_.settled(); ++batch) {
      if (expanded_ == layerEnd_ && !nextLayer()) break;
      if (childCount_ == 0) withCount(model_.count(), [&]<Count Cost>() { generate<Cost>(); });
      const Room room = next_.makeRoom(childCount_);
      if (room == Room::growing) return Status::running;
      if (room == Room::full || !queue_.makeRoom(childCount_) || !links_.beginBatch(expanded_, childCount_)) {
        return Status::full;
      }
      store();
    }
    return findings_.settled() ? Status::done : Status::running;
  }

 private:
  using Node = typename Expander<Format>::Node;
  using Cells = typename Format::Cells;
  using Key = typename Format::Key;
  static constexpr int kBatchesPerStep = 32;
  static constexpr std::size_t kBatchSize = 256;
  static constexpr std::size_t kMostChildren = kBatchSize + std::size_t{Format::kPieces} * Format::kCells;
  // While there are no more positions than this, all stay in one table: one look-up is quicker than three.
  static constexpr std::size_t kInOneTable = 6000;
  static constexpr std::size_t kLayerInCache = 8000;
  static constexpr std::size_t kLayerInLastCache = 100'000;
  static constexpr int kKeyWords = 8 * sizeof(Key) / 64;
  static constexpr int kQueueBlockBits = 9;

  struct KeyedChild {
    Key slot;
    std::uint32_t child;
  };

  [[gnu::cold]] BreadthFirstSearch(const Model& model, MemoryBudget& budget, Findings& findings,
                                   const PositionKeys<Key>& keys, Heuristic* heuristic,
                                   std::size_t lookaheadFrom, const std::optional<Mirror>& mirror)
      : Strategy(model, budget, findings, kBreadthFirstNeeds),
        heuristic_(heuristic),
        lookaheadFrom_(lookaheadFrom),
        expander_(model, keys, mirror),
        // A push changes the parity of the pieces' coordinates, so a child is never in its parent's layer.
        // That no longer holds when mirror images are merged.
        checksOwnLayer_(mirror || model.count() != Count::pushes),
        keepsAll_(!model.guarantees().reversible),
        queue_(budget),
        links_(budget),
        previous_(budget),
        current_(budget),
        next_(budget) {
    for (PieceIndex piece = 0; piece < model.pieces(); ++piece) {
      if (!model.kind(piece).servesGoal()) continue;
      for (int spot = 0; spot < model.kind(piece).spots(); ++spot) {
        if (model.kind(piece).pushesToGoal[spot] == 0) goalSpots_[piece] |= bitAt<Cells>(spot);
      }
    }
  }

  [[nodiscard]] std::size_t tableSize() const { return (keepsAll_ ? next_ : current_).size(); }
  [[nodiscard]] bool isBeyondCache() const { return tableSize() > kLayerInCache; }
  static Key slotFor(const Node& node) { return slotOf(std::min(node.key, node.mirrorKey)); }

  [[gnu::cold]] bool begin() {
    children_ = Buffer<Node>(budget_, kMostChildren);
    entries_ = Buffer<ParentLinks::Entry>(budget_, kMostChildren);
    candidates_ = Buffer<KeyedChild>(budget_, kMostChildren);
    if (!children_ || !entries_ || !candidates_ || !queue_.makeRoom(1)) return false;
    next_.reset(kInOneTable);
    for (SlotTable<Key>* table : {&previous_, &current_, &next_}) {
      if (table->makeRoom(1) == Room::full) return false;
    }
    queue_.push(expander_.start());
    next_.insert(slotFor(expander_.start()));
    findings_.countPositions(1);
    if (model_.solved(model_.start())) findings_.offer({});
    return true;
  }

  bool nextLayer() {
    if (layerEnd_ == queue_.size()) {
      pruned_ ? exhaust() : findings_.refute({});
      return false;
    }
    ++depth_;
    if (!lookahead_) prove(depth_, !pruned_);
    // The lookahead has already offered any route within its depth, and that route may be the best.
    if (lookahead_) prove(std::min(depth_ + GoalLookahead<Format>::kDepth, findings_.upperBound()));
    decideOnLookahead(queue_.size() - layerEnd_);
    if (!keepsAll_ && queue_.size() > kInOneTable) forgetOldestLayer();
    layerStart_ = std::exchange(layerEnd_, queue_.size());
    return !findings_.settled();
  }

  // The lookahead is switched off for good if the lead is often near its goal, as it then costs more than it
  // saves.
  [[gnu::cold]] void decideOnLookahead(std::size_t layerSize) {
    if (lookahead_ && lookahead_->takeExpansions() > layerSize / 2 + lookaheadFrom_) {
      lookahead_.reset();
      lookaheadFrom_ = SIZE_MAX;
    }
    const bool suits = GoalLookahead<Format>::suits(model_);
    if (!lookahead_ && suits && layerSize >= lookaheadFrom_) lookahead_.emplace(model_, expander_);
  }

  // The candidates are the last positions in the queue.
  void lookAhead(std::size_t count) {
    const std::size_t first = queue_.size() - count;
    std::size_t near = 0;
    for (std::uint32_t index = 0; index < count; ++index) {
      const bool isNear =
          lookahead_->bound(children_[candidates_[index].child]) <= GoalLookahead<Format>::kDepth;
      candidates_[near].child = index;
      near += isNear ? 1 : 0;
    }
    for (const KeyedChild candidate : std::span(candidates_.data(), near)) {
      const auto way = lookahead_->wayFrom(queue_[first + candidate.child]);
      if (!way || depth_ + sizeOf(*way) >= findings_.upperBound()) continue;
      Route route = links_.routeTo(first + candidate.child);
      route.insert(route.end(), way->rbegin(), way->rend());
      findings_.offer(std::move(route));
    }
    work_ += kWorkPerParent * (count / 4 + 2 * near);
  }

  void forgetOldestLayer() {
    const std::uint64_t size = queue_.size() - layerEnd_;
    const std::uint64_t expected =
        std::min(size * size / std::max<std::uint64_t>(layerEnd_ - layerStart_, 1), 3 * size);
    currentHoldsMore_ = next_.size() > size;
    std::swap(previous_, current_);
    std::swap(current_, next_);
    next_.reset(static_cast<std::size_t>(expected) + 16);
  }

  // A batch ends with its block of the queue, so its parents are contiguous.
  [[nodiscard]] std::size_t batchEnd() const {
    return std::min(layerEnd_, ((expanded_ >> kQueueBlockBits) + 1) << kQueueBlockBits);
  }

  // It is not inlined, so that the browser optimises only the count in use, and finishes doing so sooner.
  template <Count Cost>
  [[gnu::noinline]] void generate() {
    const std::size_t end = batchEnd();
    const Node* parents = queue_.at(expanded_);
    Node* children = children_.data();
    ParentLinks::Entry* entries = entries_.data();
    std::size_t count = 0;
    std::size_t parent = 0;
    for (const std::size_t most = end - expanded_; parent < most && count < kBatchSize; ++parent) {
      expander_.template expand<Cost>(parents[parent], [&](PieceIndex piece, int spot, bool wanted) -> Node& {
        entries[count] = {static_cast<std::uint16_t>(parent), static_cast<std::uint8_t>(piece),
                          static_cast<std::uint8_t>(spot)};
        return children[std::exchange(count, count + (wanted ? 1 : 0))];
      });
    }
    parentCount_ = parent;
    childCount_ = count;
    work_ += (Cost == Count::pushes ? 1 : 2) * kWorkPerParent * parent +
             (isBeyondCache() ? 2 : 1) * kWorkPerChild * count;
  }

  template <class Keep>
  std::size_t filter(std::size_t count, const Keep& keep) {
    KeyedChild* candidates = candidates_.data();
    std::size_t kept = 0;
    for (std::size_t index = 0; index < count; ++index) {
      const KeyedChild candidate = candidates[index];
      candidates[kept] = candidate;
      kept += keep(candidate.slot) ? 1 : 0;
    }
    return kept;
  }

  std::size_t filterByHeuristic(std::size_t count, int spare) {
    int lastParent = -1;
    std::size_t kept = 0;
    for (const KeyedChild candidate : std::span(candidates_.data(), count)) {
      const ParentLinks::Entry entry = entries_[candidate.child];
      if (std::exchange(lastParent, entry.parent) != entry.parent)
        heuristic_->focusOn(positionOf(queue_[expanded_ + entry.parent]));
      candidates_[kept] = candidate;
      kept += heuristic_->after({entry.piece, entry.spot}, spare) < spare ? 1 : 0;
    }
    work_ += heuristic_->takeWork() + kWorkPerChild * count;
    return kept;
  }

  // Drops the children that are too far from the goal to beat the best route.
  std::size_t listCandidates() {
    const bool prunes = findings_.upperBound() < kNever && !model_.goalPieces().empty();
    const PieceIndex lead = prunes ? model_.lead() : 0;
    const int* toGoal = model_.kind(lead).costToGoal.data();
    const int spare = prunes ? findings_.upperBound() - depth_ : kNever + 1;
    std::size_t count = 0;
    for (std::uint32_t child = 0; child < childCount_; ++child) {
      candidates_[count] = {slotFor(children_[child]), child};
      count += toGoal[children_[child].spots[lead]] < spare ? 1 : 0;
    }
    if (prunes && heuristic_ != nullptr) count = filterByHeuristic(count, spare);
    pruned_ = pruned_ || count < childCount_;
    childCount_ = 0;
    return count;
  }

  void fetchBuckets(std::size_t count) {
    Key touched = 0;
    for (std::size_t index = 0; index < count; ++index) {
      const Key slot = candidates_[index].slot;
      touched ^= previous_.touch(slot) ^ next_.touch(slot) ^ (checksOwnLayer_ ? current_.touch(slot) : 0);
    }
    touched_ = touched;
  }

  void store() {
    std::size_t count = listCandidates();
    if (isBeyondCache()) fetchBuckets(count);
    if (tableSize() > kLayerInLastCache) work_ += kWorkPerFarWord * count * kKeyWords;
    if (previous_.size() > 0) count = filter(count, [&](Key slot) { return !previous_.contains(slot); });
    if (current_.size() > 0 && (checksOwnLayer_ || currentHoldsMore_))
      count = filter(count, [&](Key slot) { return !current_.contains(slot); });
    count = filter(count, [&](Key slot) { return next_.insert(slot); });
    for (std::size_t index = 0; index < count; ++index) {
      const std::uint32_t child = candidates_[index].child;
      const ParentLinks::Entry entry = entries_[child];
      queue_.push(children_[child]);
      links_.add(entry);
      if ((goalSpots_[entry.piece] >> entry.spot & 1U) != 0 && model_.solved(positionOf(children_[child]))) {
        findings_.offer(links_.routeTo(queue_.size() - 1));
        break;
      }
    }
    if (lookahead_ && !findings_.settled()) lookAhead(count);
    findings_.countPositions(count);
    expanded_ += parentCount_;
    queue_.releaseBefore(expanded_);
  }

  // The view is valid until the next call.
  PositionView positionOf(const Node& node) {
    std::ranges::copy(node.spots, position_.begin());
    return {position_.data(), model_.start().size()};
  }

  Heuristic* heuristic_;
  std::size_t lookaheadFrom_;
  std::optional<GoalLookahead<Format>> lookahead_;
  Expander<Format> expander_;
  bool checksOwnLayer_;
  bool keepsAll_;
  // Whether `current_` also holds earlier layers. That happens once, just after the single table is given up.
  bool currentHoldsMore_ = false;
  std::array<Cells, Format::kPieces> goalSpots_{};
  BlockList<Node, kQueueBlockBits> queue_;
  ParentLinks links_;
  SlotTable<Key> previous_;
  SlotTable<Key> current_;
  SlotTable<Key> next_;
  // The depth of the layer that is being filled.
  int depth_ = 0;
  std::size_t expanded_ = 0;
  std::size_t layerStart_ = 0;
  std::size_t layerEnd_ = 0;
  bool pruned_ = false;
  // Writing to this keeps the compiler from removing the loads in `fetchBuckets`.
  Key touched_ = 0;

  std::array<Spot, Format::kPieces> position_{};

  // The current batch.
  Buffer<Node> children_;
  Buffer<ParentLinks::Entry> entries_;
  Buffer<KeyedChild> candidates_;
  std::size_t parentCount_ = 0;
  std::size_t childCount_ = 0;
};

template <class Format>
bool fits(const Model& model) {
  // A set of spots is stored in the same type as a set of cells.
  const auto hasFewSpots = [](const Kind* kind) { return kind->spots() <= Format::kCells; };
  return model.shop().floorCells() <= Format::kCells && model.pieces() <= Format::kPieces &&
         std::ranges::all_of(model.kinds(), hasFewSpots);
}

}  // namespace

bool fitsBreadthFirstSearch(const Model& model) { return fits<LargeFormat>(model); }

[[gnu::cold]] std::unique_ptr<Strategy> makeBreadthFirstSearch(const Model& model, MemoryBudget& budget,
                                                               Findings& findings, Heuristic* heuristic,
                                                               std::size_t lookaheadFrom) {
  const auto make = [&]<class Format>(Format) -> std::unique_ptr<Strategy> {
    if (!fits<Format>(model)) return nullptr;
    const PositionKeys<typename Format::Key> keys(model);
    if (!keys.exact()) return nullptr;
    return std::make_unique<BreadthFirstSearch<Format>>(model, budget, findings, keys, heuristic,
                                                        lookaheadFrom);
  };
  if (auto search = make(SmallFormat{})) return search;
  if (auto search = make(MediumFormat{})) return search;
  return make(LargeFormat{});
}

}  // namespace heist
