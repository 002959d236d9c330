#include "shop/solvers/breadth_first/breadth_first_search.hpp"

#include <algorithm>
#include <utility>

#include "shop/solvers/breadth_first/beam_quota.hpp"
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
// For each word of a key that is looked up in a layer which no cache holds.
constexpr std::uint64_t kWorkPerFarWord = 35;
constexpr std::uint64_t kWorkPerDatabase = 8;

// Both are bijections that keep zero, so a slot is as exact as its key.
constexpr std::uint64_t kOddMixer = 0x9E3779B97F4A7C15ULL;
std::uint64_t slotOf(std::uint64_t key) { return (key ^ key >> 29) * kOddMixer; }
WideKey slotOf(WideKey key) {
  const auto low = static_cast<std::uint64_t>(key);
  return WideKey{slotOf(static_cast<std::uint64_t>(key >> 64) ^ slotOf(low))} << 64 | low;
}

// Where every move can be taken back, a position's neighbours lie in its own layer or the two beside it, and
// only those three are kept. With doors, and while the search is small, all layers go into one table.
// Children are generated, looked up and stored in separate loops over a batch, so that the look-ups' cache
// misses overlap.
template <class Format>
class BreadthFirstSearch final : public Strategy {
 public:
  BreadthFirstSearch(const Model& model, MemoryBudget& budget, Findings& findings, const KeyCode& code,
                     BreadthFirstOptions options)
      : BreadthFirstSearch(model, budget, findings, code, options, findMirror(model)) {}

  Status step() override {
    if (queue_.empty() && !begin()) return Status::full;
    for (int batch = 0; batch < kBatchesPerStep && !findings_.settled(); ++batch) {
      if (expanded_ == layerEnd_ && !nextLayer()) break;
      if (childCount_ == 0) generate();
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
  static constexpr int kKeyWords = (Format::kKeyBits + 1) / 64;
  static constexpr int kQueueBlockBits = 9;

  struct Candidate {
    Key slot;
    std::uint32_t child;
  };

  BreadthFirstSearch(const Model& model, MemoryBudget& budget, Findings& findings, const KeyCode& code,
                     BreadthFirstOptions options, const std::optional<Mirror>& mirror)
      : Strategy(model, budget, findings, kBreadthFirstNeeds),
        bound_(options.bound),
        lookaheadFrom_(options.lookaheadFrom),
        expander_(model, code, mirror),
        // A push changes the parity of the pieces' coordinates, so it never stays in its layer. A mirror may
        // undo that.
        checksOwnLayer_(mirror || model.count() != Count::pushes),
        keepsAll_(!guaranteesOf(model.shop()).reversible),
        queue_(budget),
        links_(budget),
        previous_(budget),
        current_(budget),
        next_(budget) {
    if (options.width > 0) quota_.emplace(options.width, model.kind(model.lead()).spots());
    for (PieceIndex piece = 0; piece < model.pieces(); ++piece) {
      if (!model.kind(piece).hasGoal && model.kind(piece).spareGroup == kNoGroup) continue;
      for (int spot = 0; spot < model.kind(piece).spots(); ++spot) {
        if (model.kind(piece).pushesToGoal[spot] == 0) goalSpots_[piece] |= bitAt<Cells>(spot);
      }
    }
  }

  [[nodiscard]] std::size_t tableSize() const { return (keepsAll_ ? next_ : current_).size(); }
  [[nodiscard]] bool isBeyondCache() const { return tableSize() > kLayerInCache; }
  static Key slotFor(const Node& node) { return slotOf(std::min(node.key, node.mirrorKey)); }

  bool begin() {
    children_ = Buffer<Node>(budget_, kMostChildren);
    entries_ = Buffer<ParentLinks::Entry>(budget_, kMostChildren);
    candidates_ = Buffer<Candidate>(budget_, kMostChildren);
    if (!children_ || !entries_ || !candidates_ || !queue_.makeRoom(1)) return false;
    next_.reset(kInOneTable);
    for (SlotTable<Key>* table : {&previous_, &current_, &next_}) {
      if (table->makeRoom(1) == Room::full) return false;
    }
    queue_.push(expander_.start());
    next_.insert(slotFor(expander_.start()));
    if (quota_) quota_->note(0, model_.start()[model_.lead()]);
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
    // Looking ahead has offered any route within its reach, which may be the best.
    if (lookahead_) prove(std::min(depth_ + GoalLookahead<Format>::kDepth, findings_.upperBound()));
    decideOnLookahead(queue_.size() - layerEnd_);
    if (!keepsAll_ && queue_.size() > kInOneTable) forgetOldestLayer();
    if (quota_) quota_->closeLayer();
    layerStart_ = std::exchange(layerEnd_, queue_.size());
    return !findings_.settled();
  }

  // It is given up for good where the lead is often near its goal, as it then costs more than it can save.
  void decideOnLookahead(std::size_t layerSize) {
    if (lookahead_ && lookahead_->takeExpansions() > layerSize / 2 + lookaheadFrom_) {
      lookahead_.reset();
      lookaheadFrom_ = SIZE_MAX;
    }
    const bool suits = bound_ == nullptr && GoalLookahead<Format>::suits(model_);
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
    for (const Candidate candidate : std::span(candidates_.data(), near)) {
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

  // A position outside the beam sleeps through all its pushes, and one inside through none: the siblings that
  // would have made them may be gone.
  void keepToBeam() {
    for (; judged_ < batchEnd(); ++judged_) {
      Node& node = *queue_.at(judged_);
      const bool stays = quota_->admits(static_cast<int>(node.swept), node.spots[model_.lead()]);
      node.asleep.fill(stays ? 0 : ~std::uint64_t{0});
    }
  }

  void generate() {
    if (quota_) keepToBeam();
    switch (model_.count()) {
      case Count::pushes:
        return generate<Count::pushes>();
      case Count::slides:
        return generate<Count::slides>();
      case Count::moves:
        return generate<Count::moves>();
    }
  }

  // Kept apart, so that the browser optimises only the count in use, and has it ready sooner.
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
    Candidate* candidates = candidates_.data();
    std::size_t kept = 0;
    for (std::size_t index = 0; index < count; ++index) {
      const Candidate candidate = candidates[index];
      candidates[kept] = candidate;
      kept += keep(candidate.slot) ? 1 : 0;
    }
    return kept;
  }

  std::size_t filterByBound(std::size_t count, int spare) {
    const Node* parents = queue_.at(expanded_);
    const int worst = quota_ ? quota_->worstWorthNoting() : BeamQuota::kRanks;
    int inHand = -1;
    std::size_t kept = 0;
    for (std::size_t index = 0; index < count; ++index) {
      const Candidate candidate = candidates_[index];
      const ParentLinks::Entry entry = entries_[candidate.child];
      const Node* parent = &parents[entry.parent];
      if (std::exchange(inHand, entry.parent) != entry.parent) bound_->focusOn(parent->spots.data());
      candidates_[kept] = candidate;
      const auto [bound, total] = bound_->after(entry.piece, parent->spots[entry.piece], entry.spot);
      const auto lot = static_cast<int>((candidate.slot >> (Format::kKeyBits - 30)) % BeamQuota::kLots);
      const int rank = std::min(BeamQuota::kLots * total + lot, BeamQuota::kRanks - 1);
      children_[candidate.child].swept = rank;
      kept += bound < spare && rank <= worst ? 1 : 0;
    }
    work_ += kWorkPerDatabase * bound_->databases() * parentCount_ + kWorkPerChild * count;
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
    if (prunes && bound_ != nullptr) count = filterByBound(count, spare);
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
      if ((goalSpots_[entry.piece] >> entry.spot & 1U) != 0 && solved(children_[child])) {
        findings_.offer(links_.routeTo(queue_.size() - 1));
        break;
      }
    }
    if (lookahead_ && !findings_.settled()) lookAhead(count);
    for (const Candidate candidate : std::span(candidates_.data(), quota_ ? count : 0)) {
      const Node& child = children_[candidate.child];
      quota_->note(static_cast<int>(child.swept), child.spots[model_.lead()]);
    }
    findings_.countPositions(count);
    expanded_ += parentCount_;
    queue_.releaseBefore(expanded_);
  }

  [[nodiscard]] bool solved(const Node& node) const {
    std::array<Spot, Format::kPieces> position;
    std::ranges::copy(node.spots, position.begin());
    return model_.solved(position);
  }

  PatternBound* bound_;
  std::size_t lookaheadFrom_;
  std::optional<GoalLookahead<Format>> lookahead_;
  std::optional<BeamQuota> quota_;
  Expander<Format> expander_;
  bool checksOwnLayer_;
  bool keepsAll_;
  // Whether `current_` has the layers before its own too, as it does once, when the one table is given up.
  bool currentHoldsMore_ = false;
  std::array<Cells, Format::kPieces> goalSpots_{};
  BlockList<Node, kQueueBlockBits> queue_;
  ParentLinks links_;
  SlotTable<Key> previous_;
  SlotTable<Key> current_;
  SlotTable<Key> next_;
  // Of the layer that is being filled.
  int depth_ = 0;
  std::size_t expanded_ = 0;
  std::size_t layerStart_ = 0;
  std::size_t layerEnd_ = 0;
  // How many the beam has kept or dropped.
  std::size_t judged_ = 0;
  bool pruned_ = false;
  // Written so that the compiler keeps the loads in `fetchBuckets`.
  Key touched_ = 0;

  // The batch in hand.
  Buffer<Node> children_;
  Buffer<ParentLinks::Entry> entries_;
  Buffer<Candidate> candidates_;
  std::size_t parentCount_ = 0;
  std::size_t childCount_ = 0;
};

template <class Format>
bool fits(const Model& model, int keyBits) {
  // Being outside is one more spot, and sets of spots are words of cells too.
  const int cells = sizeOf(model.floor()) + (model.shop().hasDoors() ? 1 : 0);
  return cells <= Format::kCells && model.pieces() <= Format::kPieces && keyBits <= Format::kKeyBits;
}

}  // namespace

bool fitsBreadthFirstSearch(const Model& model) { return fits<LargeFormat>(model, 0); }

std::unique_ptr<Strategy> makeBreadthFirstSearch(const Model& model, MemoryBudget& budget, Findings& findings,
                                                 BreadthFirstOptions options) {
  const auto code = fitsBreadthFirstSearch(model) ? makeKeyCode(model) : std::nullopt;
  if (!code) return nullptr;
  const auto make = [&]<class Format>(Format) -> std::unique_ptr<Strategy> {
    return std::make_unique<BreadthFirstSearch<Format>>(model, budget, findings, *code, options);
  };
  if (fits<SmallFormat>(model, code->bits)) return make(SmallFormat{});
  if (fits<MediumFormat>(model, code->bits)) return make(MediumFormat{});
  return make(LargeFormat{});
}

}  // namespace heist
