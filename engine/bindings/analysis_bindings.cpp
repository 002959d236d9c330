#include "bindings/shop_handle.hpp"
#include "shop/analysis/state_space.hpp"
#include "shop/heuristics/general_bound.hpp"

namespace heist {
namespace {

using emscripten::val;

EMSCRIPTEN_DECLARE_VAL_TYPE(Unsigneds);
EMSCRIPTEN_DECLARE_VAL_TYPE(Integers);

// Fills a typed array a little at a time, so that no second copy of it is ever held.
template <class Number>
class ArrayWriter {
 public:
  explicit ArrayWriter(const val& array) : array_(&array) {}

  void write(Number number) {
    chunk_[filled_++] = number;
    if (filled_ == chunk_.size()) flush();
  }

  void flush() {
    array_->call<void>("set", emscripten::typed_memory_view(filled_, chunk_.data()), written_);
    written_ += std::exchange(filled_, 0);
  }

 private:
  const val* array_;
  std::array<Number, 4096> chunk_{};
  std::size_t filled_ = 0;
  std::size_t written_ = 0;
};

class StateSpaceHandle {
 public:
  // A negative depth asks for the whole state space.
  StateSpaceHandle(const ShopHandle& handle, int depth, bool withEdges)
      : shop_(handle.shop()),
        model_(*shop_),
        space_(model_, budget_, withEdges ? PositionGraph::Edges::needed : PositionGraph::Edges::optional,
               depth < 0 ? std::nullopt : std::optional(depth)),
        withEdges_(withEdges) {}

  void alsoStartFrom(const ShopHandle& other) {
    auto position = positionIn(model_, *other.shop());
    if (position) space_.graph().alsoStartFrom(std::move(*position));
  }

  StatusValue advance(double milliseconds, double memoryLimitBytes) {
    budget_.setLimit(toBytes(memoryLimitBytes));
    return toValue(runFor(space_, milliseconds));
  }

  [[nodiscard]] double positions() const { return graph().positions(); }
  [[nodiscard]] double peakBytes() const { return static_cast<double>(budget_.peak()); }
  [[nodiscard]] Numbers fromStart() const { return toNumbers(graph().fromStart()); }
  [[nodiscard]] Numbers fromGoal() const { return toNumbers(graph().fromGoal()); }
  [[nodiscard]] Numbers immovable() const { return toPieceIds(model_, space_.immovable()); }
  [[nodiscard]] int hardest() const { return space_.hardest() ? static_cast<int>(*space_.hardest()) : -1; }

  // Empty if there is no such position.
  [[nodiscard]] Numbers cellsAt(PositionId id) const {
    return toNumbers(id < graph().positions() ? drawCells(*shop_, model_.shopPlaces(graph()[id]))
                                              : std::vector<int>{});
  }

  // The methods below need a finished state space that was made with edges. Otherwise this one returns -1,
  // and the others give nothing.
  [[nodiscard]] int positionOf(const ShopHandle& other) const {
    const auto position = isWhole() ? positionIn(model_, *other.shop()) : std::nullopt;
    const auto id = position ? graph().find(*position) : std::nullopt;
    return id ? static_cast<int>(*id) : -1;
  }

  [[nodiscard]] double edges() const { return isWhole() ? static_cast<double>(graph().edges()) : 0; }

  [[nodiscard]] double oneWayEdges() const { return static_cast<double>(graph().oneWayEdges()); }

  void copyEdges(const Unsigneds& pairs) const {
    if (!isWhole()) return;
    ArrayWriter<PositionId> writer(pairs);
    graph().forEdges([&](PositionId from, PositionId to) {
      writer.write(from);
      writer.write(to);
    });
    writer.flush();
  }

  // Writes the distance of each of this state space's positions, as found in `measured`. That must be of the
  // same shop and contain them all, so it is either this state space or a larger one.
  void copyDistances(const Integers& distances, const StateSpaceHandle& measured) const {
    if (!measured.isWhole() || measured.model_.start() != model_.start()) return;
    copyEach(distances, [&](PositionId id) {
      const auto there = &measured == this ? id : measured.graph().find(graph()[id]);
      return there ? measured.graph().distance(*there) : kNever;
    });
  }

  // Writes the lower bound that A* would use for each position.
  void copyBounds(const Integers& bounds) const {
    MemoryBudget tables;
    GeneralBound bound(model_, tables);
    if (bound.build() == Status::done)
      copyEach(bounds, [&](PositionId id) { return bound.of(graph()[id], kNever); });
  }

 private:
  [[nodiscard]] const PositionGraph& graph() const { return space_.graph(); }
  [[nodiscard]] bool isWhole() const { return withEdges_ && graph().done(); }

  template <class CostOf>
  void copyEach(const Integers& costs, const CostOf& costOf) const {
    if (!isWhole()) return;
    ArrayWriter<int> writer(costs);
    for (PositionId id = 0; id < graph().positions(); ++id) {
      const int cost = costOf(id);
      writer.write(cost >= kNever ? -1 : cost);
    }
    writer.flush();
  }

  std::shared_ptr<const Shop> shop_;
  Model model_;
  MemoryBudget budget_;
  StateSpace space_;
  bool withEdges_;
};

}  // namespace

EMSCRIPTEN_BINDINGS(analysis) {
  emscripten::register_type<Unsigneds>("Uint32Array");
  emscripten::register_type<Integers>("Int32Array");

  emscripten::class_<StateSpaceHandle>("ShopStateSpace")
      .constructor<const ShopHandle&, int, bool>()
      .function("alsoStartFrom", &StateSpaceHandle::alsoStartFrom)
      .function("advance", &StateSpaceHandle::advance)
      .function("positions", &StateSpaceHandle::positions)
      .function("peakBytes", &StateSpaceHandle::peakBytes)
      .function("fromStart", &StateSpaceHandle::fromStart)
      .function("fromGoal", &StateSpaceHandle::fromGoal)
      .function("immovable", &StateSpaceHandle::immovable)
      .function("hardest", &StateSpaceHandle::hardest)
      .function("cellsAt", &StateSpaceHandle::cellsAt)
      .function("positionOf", &StateSpaceHandle::positionOf)
      .function("edges", &StateSpaceHandle::edges)
      .function("oneWayEdges", &StateSpaceHandle::oneWayEdges)
      .function("copyEdges", &StateSpaceHandle::copyEdges)
      .function("copyDistances", &StateSpaceHandle::copyDistances)
      .function("copyBounds", &StateSpaceHandle::copyBounds);
}

}  // namespace heist
