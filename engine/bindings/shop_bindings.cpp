#include <algorithm>
#include <memory>
#include <string>
#include <string_view>
#include <utility>

#include "bindings/shop_handle.hpp"
#include "sofa_heist/sofa_heist.hpp"

namespace heist {
namespace {

using emscripten::val;

EMSCRIPTEN_DECLARE_VAL_TYPE(ProofValue);
EMSCRIPTEN_DECLARE_VAL_TYPE(ObstacleValue);

constexpr std::string_view kDirectionLetters = "UDLR";

// Steps are written as a piece's index and its path, such as "3UUL", with spaces between them. Passing one
// string to JavaScript is far faster than passing an object for each step.
void addStep(std::string& text, int piece, const std::string& path) {
  if (!text.empty()) text += ' ';
  text += std::to_string(piece);
  text += path;
}

class BoardHandle {
 public:
  explicit BoardHandle(const ShopHandle& handle) : shop_(handle.shop()), board_(*shop_) {}

  [[nodiscard]] bool solved() const { return board_.solved(); }
  [[nodiscard]] int cost() const { return board_.cost(); }
  // The pushes so far, with one step for each unit of cost.
  [[nodiscard]] std::string steps() const { return toText(steps_); }
  [[nodiscard]] Numbers cells() const { return toNumbers(board_.cells()); }
  // The index of the piece's first cell, or -1 once it has left.
  [[nodiscard]] int cellOf(int piece) const {
    if (!has(piece) || board_.placeOf(pieceId(piece)) == kOutside) return -1;
    const Place cell = board_.placeOf(pieceId(piece)) + shop_->pieces[piece].shape.cells.front();
    return cell.row * shop_->columns + cell.column;
  }
  [[nodiscard]] std::string stepsOf(int piece) const {
    return has(piece) ? toText(board_.stepsOf(pieceId(piece))) : "";
  }

  // The path that one push sets off: on ice, the whole slide.
  [[nodiscard]] std::string slideOf(int piece, const std::string& push) const {
    BoardHandle trial(shop_, board_);
    std::string path = push;
    trial.push(piece, push);
    while (trial.board_.isSliding() && trial.push(piece, push).isUndefined()) path += push;
    return path;
  }

  // Takes the path as far as it is legal, which may leave the piece sliding.
  ObstacleValue push(int piece, const std::string& path) {
    constexpr std::array kNames{"rail", "edge", "wall",      "gate",   "piece",
                                "door", "gone", "partition", "sliding"};
    for (int index = 0; index < sizeOf(path); ++index) {
      const std::size_t letter = kDirectionLetters.find(path[index]);
      if (!has(piece) || letter == std::string_view::npos) return obstacleValue("malformed", index, kNoPiece);
      const auto direction = static_cast<Direction>(letter);
      const int cost = board_.cost();
      if (const auto obstacle = board_.push(pieceId(piece), direction))
        return obstacleValue(kNames[static_cast<int>(obstacle->kind)], index, numberOf(obstacle->piece));
      if (steps_.empty() || board_.cost() > cost) steps_.push_back({pieceId(piece), {}});
      steps_.back().path.push_back(direction);
    }
    return ObstacleValue(val::undefined());
  }

  // Takes the whole path or none of it. It must leave the piece at rest.
  ObstacleValue move(int piece, const std::string& path) {
    BoardHandle trial(shop_, board_);
    ObstacleValue obstacle = trial.push(piece, path);
    if (!obstacle.isUndefined()) return obstacle;
    return trial.board_.isSliding() ? obstacleValue("sliding", sizeOf(path), piece) : push(piece, path);
  }

 private:
  BoardHandle(std::shared_ptr<const Shop> shop, Board board)
      : shop_(std::move(shop)), board_(std::move(board)) {}

  [[nodiscard]] bool has(int piece) const { return piece >= 0 && piece < sizeOf(shop_->pieces); }

  static ObstacleValue obstacleValue(const char* kind, int push, int piece) {
    val obstacle = val::object();
    obstacle.set("kind", kind);
    obstacle.set("push", push);
    obstacle.set("piece", piece);
    return ObstacleValue(obstacle);
  }

  std::shared_ptr<const Shop> shop_;
  Board board_;
  std::vector<Step> steps_;
};

class SolverHandle {
 public:
  explicit SolverHandle(const ShopHandle& handle) : search_(handle.shop()) {}

  StatusValue advance(double milliseconds, double memoryLimitBytes) {
    const auto stoppedBy =
        search_.run({Seconds(std::max(0.0, milliseconds / 1000)), toBytes(memoryLimitBytes)}).stoppedBy;
    if (!stoppedBy) return toValue(Status::done);
    return toValue(stoppedBy == StopCause::memory ? Status::full : Status::running);
  }

  [[nodiscard]] double positions() const { return static_cast<double>(search_.answer().positions); }
  [[nodiscard]] double peakBytes() const { return static_cast<double>(search_.answer().peakBytes); }
  [[nodiscard]] int lowerBound() const { return search_.answer().lowerBound; }
  [[nodiscard]] bool boundByLayers() const { return search_.answer().boundByLayers; }
  [[nodiscard]] std::string routeBy() const { return std::string(search_.answer().routeBy); }
  [[nodiscard]] std::string boundBy() const { return std::string(search_.answer().boundBy); }
  [[nodiscard]] int bestCost() const { return search_.answer().cost.value_or(-1); }

  [[nodiscard]] std::string bestSteps() const {
    std::string text;
    for (const ShopStep& step : search_.steps()) addStep(text, step.piece, step.path);
    return text;
  }

  [[nodiscard]] ProofValue proof() const {
    constexpr std::array kNames{"exhausted", "blockade", "parity", "unreachable"};
    const auto& found = search_.answer().proof;
    if (!found) return ProofValue(val::undefined());
    val proof = val::object();
    proof.set("kind", kNames[static_cast<int>(found->kind)]);
    proof.set("pieces", toNumbers(std::vector<int>(found->pieces.begin(), found->pieces.end())));
    return ProofValue(proof);
  }

 private:
  ShopSearch search_;
};

}  // namespace

std::string toText(const std::vector<Step>& steps) {
  std::string text;
  for (const Step& step : steps) {
    addStep(text, numberOf(step.piece), "");
    for (const Direction direction : step.path) text += kDirectionLetters[direction];
  }
  return text;
}

EMSCRIPTEN_BINDINGS(shop) {
  using emscripten::class_;
  using emscripten::register_type;

  register_type<ProofValue>(
      "{ kind: 'exhausted' | 'blockade' | 'parity' | 'unreachable'; pieces: number[] } | undefined");
  register_type<ObstacleValue>(
      "{ kind: 'rail' | 'edge' | 'wall' | 'gate' | 'piece' | 'door' | 'gone' | 'partition' | 'sliding' | "
      "'malformed'; push: number; piece: number } | undefined");

  class_<BoardHandle>("ShopBoard")
      .constructor<const ShopHandle&>()
      .function("solved", &BoardHandle::solved)
      .function("cost", &BoardHandle::cost)
      .function("steps", &BoardHandle::steps)
      .function("cells", &BoardHandle::cells)
      .function("cellOf", &BoardHandle::cellOf)
      .function("stepsOf", &BoardHandle::stepsOf)
      .function("slideOf", &BoardHandle::slideOf)
      .function("push", &BoardHandle::push)
      .function("move", &BoardHandle::move);
  class_<SolverHandle>("ShopSolver")
      .constructor<const ShopHandle&>()
      .function("advance", &SolverHandle::advance)
      .function("positions", &SolverHandle::positions)
      .function("peakBytes", &SolverHandle::peakBytes)
      .function("lowerBound", &SolverHandle::lowerBound)
      .function("boundByLayers", &SolverHandle::boundByLayers)
      .function("routeBy", &SolverHandle::routeBy)
      .function("boundBy", &SolverHandle::boundBy)
      .function("bestCost", &SolverHandle::bestCost)
      .function("bestSteps", &SolverHandle::bestSteps)
      .function("proof", &SolverHandle::proof);
}

}  // namespace heist
