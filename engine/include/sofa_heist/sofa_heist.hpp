// Finds and proves the shortest solution of a sliding-block puzzle. docs/cpp.md is the manual.
//
// Bad input throws std::invalid_argument, with a message that names the cause. A limit is no error: the
// result then says what is known so far. Searches share nothing that a caller must guard, so each may have a
// thread.
//
// Later versions add members at the ends of these structs, with defaults that keep today's meaning. Set
// members by name, and do not unpack a struct with a structured binding.
#pragma once

#include <array>
#include <chrono>
#include <cstdint>
#include <functional>
#include <memory>
#include <optional>
#include <string>
#include <string_view>
#include <variant>
#include <vector>

namespace heist {

// Rows of one length, with a character for each cell.
using Grid = std::vector<std::string>;
using Seconds = std::chrono::duration<double>;

// What costs 1: one cell, any distance in a line, or one piece along any path.
enum class Count : std::uint8_t { pushes, slides, moves };
enum class Side : std::uint8_t { top, bottom, left, right };

struct ShopPlan {
  // An opening beyond the outermost floor, through which pieces leave for good.
  struct Door {
    Side side = Side::top;
    // Its first and last column or row, from 0. By default it is the whole side.
    int first = 0;
    std::optional<int> last{};
    // The labels of the pieces that may use it. By default all may.
    std::optional<std::string> pieces{};
  };

  // '.' is floor and '#' is wall. A piece's label is a letter, a digit or a byte from 128 up.
  Grid grid{};
  Count count = Count::pushes;
  // The side that the sofa must reach, or a grid that shows where certain pieces must end. The default is the
  // top. With doors, leave it unset: every piece that has a door must then leave.
  std::variant<std::monostate, Side, Grid> goal{};
  char sofa = 'A';
  // The labels of the pieces that move along one axis only.
  std::string horizontal{};
  std::string vertical{};
  // The labels of the pieces whose separate parts move as one.
  std::string linked{};
  // A grid in which '=' marks the cells that only the sofa may stand on.
  Grid gates{};
  // Groups of labels. Any piece of a group may fill a place that the goal draws for any of them.
  std::vector<std::string> alike{};
  std::vector<Door> doors{};
  // On ice a piece that is pushed keeps going until it is stopped, and the count must be slides.
  bool ice = false;
  // A grid of thin walls: 'R' on the cell's right side, 'B' below it, and 'X' for both.
  Grid partitions{};
};

struct Limits {
  Seconds time{30};
  // The most memory that the search's tables may take.
  std::uint64_t memoryBytes = std::uint64_t{1} << 30;
  // Asked every few milliseconds, on the calling thread. The search stops once it returns true.
  std::function<bool()> cancelled{};
};

// In order: a proven shortest route, a route without that proof, a proof that there is no route, and neither
// a route nor a proof.
enum class Outcome : std::uint8_t { optimal, feasible, impossible, unknown };
enum class StopCause : std::uint8_t { time, memory, cancelled };

// What every search reports.
struct Answer {
  Outcome outcome = Outcome::unknown;
  // The cost of the best route, if there is one.
  std::optional<int> cost{};
  // No route costs less.
  int lowerBound = 0;
  // The limit that ended the search, if the outcome is `feasible` or `unknown`. It is also set for
  // `impossible` if a limit cut short the search for a better reason.
  std::optional<StopCause> stoppedBy{};
  std::uint64_t positions = 0;
  std::uint64_t peakBytes = 0;
};

// Why a shop has no route.
struct ShopProof {
  enum class Kind : std::uint8_t { exhausted, blockade, parity, unreachable };
  Kind kind = Kind::exhausted;
  // The labels of the pieces that form the blockade, or of the one that cannot reach its goal.
  std::string pieces{};
};

struct ShopAnswer : Answer {
  std::optional<ShopProof> proof{};
  // Whether the lower bound comes from listing every nearer position.
  bool boundByLayers = false;
  // The names of the algorithms that gave the route and the bound. They may change in any version.
  std::string_view routeBy{};
  std::string_view boundBy{};
};

// One unit of cost.
struct ShopStep {
  char piece = 0;
  // One of U, D, L and R for each cell travelled.
  std::string path{};

  bool operator==(const ShopStep&) const = default;
};

struct ShopResult : ShopAnswer {
  std::vector<ShopStep> steps{};
};

struct DeliveryResult : Answer {
  // One of U, D, L and R for each step, and B for each use of a box. The cost is in minutes.
  std::string route{};
};

// TopCoder's FurnitureRobbery: the fewest pushes that bring A to the top row, or -1 if none do. Throws
// std::runtime_error if the default limits stop the proof.
int leastPushes(const std::vector<std::string>& plan);

ShopResult solveShop(const ShopPlan& plan, const Limits& limits = {});

// The map has one start S and one end E, and otherwise ground '.', water W and boxes B.
DeliveryResult solveDelivery(const Grid& map, const Limits& limits = {});

// The fewest keys, from 1 to 9 in ascending order, that bring nine clocks to twelve. The dials are in reading
// order, as quarter turns past twelve. It is one multiplication, so it takes no limits.
std::vector<int> solveClocks(const std::array<int, 9>& quarters);

// The engine's own form of a plan.
struct Shop;

// The search behind `solveShop`, for a caller that shows progress or wants to go on after a limit.
class ShopSearch {
 public:
  explicit ShopSearch(const ShopPlan& plan);
  // For the engine's bindings, which have checked the shop. Each piece's label is then its number.
  explicit ShopSearch(std::shared_ptr<const Shop> shop);
  ShopSearch(ShopSearch&& other) noexcept;
  ShopSearch& operator=(ShopSearch&& other) noexcept;
  ~ShopSearch();

  // Searches on until the answer is proven or a limit is reached. The time counts from this call.
  const ShopAnswer& run(const Limits& limits = {});
  [[nodiscard]] const ShopAnswer& answer() const;
  // The best route so far. It is empty if there is none.
  [[nodiscard]] std::vector<ShopStep> steps() const;

 private:
  struct State;
  std::unique_ptr<State> state_;
};

}  // namespace heist
