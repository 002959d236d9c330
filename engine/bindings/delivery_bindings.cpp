#include <string>
#include <string_view>

#include "bindings/values.hpp"
#include "delivery/search.hpp"

namespace heist::delivery {
namespace {

using emscripten::val;

EMSCRIPTEN_DECLARE_VAL_TYPE(CourierValue);
EMSCRIPTEN_DECLARE_VAL_TYPE(WalkValue);
EMSCRIPTEN_DECLARE_VAL_TYPE(PathsValue);

constexpr std::string_view kActionLetters = "UDLRB";

Courier toCourier(const CourierValue& value) {
  return {value["row"].as<int>(), value["column"].as<int>(), value["loaded"].as<bool>()};
}

// Copying one typed array to JavaScript is far faster than a call for each number.
val toTypedArray(const std::vector<int>& numbers) {
  return val(emscripten::typed_memory_view(numbers.size(), numbers.data())).call<val>("slice");
}

// A checked map. If it has a fault, every other method refuses to answer.
class MapHandle {
 public:
  MapHandle(int columns, const Numbers& cells) : made_(Map::make(columns, toIntegers(cells))) {}

  [[nodiscard]] std::string fault() const {
    const auto* fault = std::get_if<std::string>(&made_);
    return fault != nullptr ? *fault : "";
  }

  [[nodiscard]] bool isDelivered(const CourierValue& value) const {
    const Courier courier = toCourier(value);
    const Map* map = mapFor(courier);
    return map != nullptr && courier == map->goal();
  }

  // Takes actions up to the first obstacle. For each action, the trail has four numbers: the row, the column,
  // whether the courier is loaded, and the minutes.
  [[nodiscard]] WalkValue walk(const CourierValue& from, const std::string& actions) const {
    constexpr std::array kNames{"edge", "water", "no-box", "delivered"};
    Courier courier = toCourier(from);
    const Map* map = mapFor(courier);
    if (map == nullptr) return walkValue({}, val("malformed"));
    std::vector<int> trail;
    for (const char letter : actions) {
      const std::size_t action = kActionLetters.find(letter);
      if (action == std::string_view::npos) return walkValue(trail, val("malformed"));
      const auto taken = map->take(courier, kActions[action]);
      if (const auto* obstacle = std::get_if<Obstacle>(&taken)) {
        return walkValue(trail, val(kNames[static_cast<int>(*obstacle)]));
      }
      const Step& step = std::get<Step>(taken);
      courier = step.after;
      trail.insert(trail.end(), {courier.row, courier.column, courier.loaded ? 1 : 0, step.minutes});
    }
    return walkValue(trail, val::undefined());
  }

  // Returns `undefined` if the search does not fit in memory, or the courier cannot stand there.
  [[nodiscard]] PathsValue search(const CourierValue& from, bool usesBoxes, double memoryLimitBytes) const {
    const Courier courier = toCourier(from);
    const Map* map = mapFor(courier);
    if (map == nullptr) return PathsValue(val::undefined());
    MemoryBudget budget;
    budget.setLimit(toBytes(memoryLimitBytes));
    const auto found = findShortestPaths(*map, courier, usesBoxes ? Boxes::used : Boxes::ignored, budget);
    if (!found) return PathsValue(val::undefined());

    val value = val::object();
    if (found->route) {
      std::string route;
      for (const Action action : *found->route) route += kActionLetters[static_cast<int>(action)];
      value.set("route", route);
      value.set("minutes", found->minutes);
    }
    value.set("positions", found->positions);
    value.set("peakBytes", static_cast<double>(budget.peak()));
    value.set("cells", toTypedArray(found->cells));
    return PathsValue(value);
  }

 private:
  [[nodiscard]] const Map* mapFor(const Courier& courier) const {
    const auto* map = std::get_if<Map>(&made_);
    return map != nullptr && map->canStand(courier) ? map : nullptr;
  }

  static WalkValue walkValue(const std::vector<int>& trail, const val& obstacle) {
    val value = val::object();
    value.set("trail", toTypedArray(trail));
    value.set("obstacle", obstacle);
    return WalkValue(value);
  }

  std::variant<Map, std::string> made_;
};

}  // namespace

EMSCRIPTEN_BINDINGS(delivery) {
  using emscripten::register_type;

  register_type<CourierValue>("{ row: number; column: number; loaded: boolean }");
  register_type<WalkValue>(
      "{ trail: Int32Array; obstacle?: 'edge' | 'water' | 'no-box' | 'delivered' | 'malformed' }");
  register_type<PathsValue>(
      "{ route?: string; minutes?: number; positions: number; peakBytes: number; cells: Int32Array } | "
      "undefined");

  emscripten::class_<MapHandle>("DeliveryMap")
      .constructor<int, const Numbers&>()
      .function("fault", &MapHandle::fault)
      .function("isDelivered", &MapHandle::isDelivered)
      .function("walk", &MapHandle::walk)
      .function("search", &MapHandle::search);
}

}  // namespace heist::delivery
