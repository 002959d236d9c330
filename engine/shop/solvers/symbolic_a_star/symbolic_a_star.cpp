#include "shop/solvers/symbolic_a_star/symbolic_a_star.hpp"

#include <algorithm>
#include <utility>

#include "support/fail.hpp"

namespace heist {
namespace {

constexpr std::size_t kBatch = 256;
constexpr std::size_t kPlacementsPerWord = 64;
// Nanoseconds, as measured on boards of 16 by 16 with four robots.
constexpr std::uint64_t kWorkPerPlacement = 60;
constexpr std::uint64_t kWorkPerSpot = 25;
constexpr std::uint64_t kWorkPerTransfer = 35;

std::vector<PieceIndex> withLeadLast(const Model& model) {
  const PieceIndex lead = model.goalPieces().empty() ? model.quotas().front().members.front() : model.lead();
  std::vector<PieceIndex> robots;
  for (PieceIndex piece = 0; piece < model.pieces(); ++piece) {
    if (piece != lead) robots.push_back(piece);
  }
  robots.push_back(lead);
  return robots;
}

}  // namespace

[[gnu::cold]] SymbolicAStar::SymbolicAStar(const Model& model, MemoryBudget& budget, Findings& findings)
    : Strategy(model, budget, findings, kNeeds),
      robots_(withLeadLast(model)),
      lead_(model.pieces() - 1),
      pages_((model.kind(robots_.back()).spots() - 1) / kPageSpots + 1),
      placements_(model, budget, Missing::never, std::max(1, lead_)),
      marks_(budget, pages_),
      waiting_(budget),
      log_(budget) {
  for (const PieceIndex robot : robots_) {
    kinds_.push_back(&model.kind(robot));
    slides_.emplace_back(model, robot);
  }
  placements_.restart(Kinds(kinds_).first(lead_));
  const Kind& lead = *kinds_[lead_];
  travel_ = lead.hasGoal ? lead.costToGoal : std::vector<int>(lead.spots());
  for (Spot spot = 0; spot < lead.spots(); ++spot) {
    if (lead.pushesToGoal[spot] == 0) homes_[spot / kPageSpots].add(spot % kPageSpots);
  }
}

[[gnu::cold]] Status SymbolicAStar::begin() {
  Position start;
  for (const PieceIndex robot : robots_) start.push_back(model_.start()[robot]);
  const Spot spot = start.back();
  if (travel_[spot] == kNever) {
    exhaust();
    return Status::done;
  }
  if (placements_.makeRoom(1) == Room::full || !marks_.makeRoom(1) || !waiting_.makeRoom(1))
    return Status::full;
  placements_.add(PositionView(start).first(lead_));
  addPlacement();
  Set spots;
  spots.add(spot % kPageSpots);
  open(0, marks_.at(0)[spot / kPageSpots], spots);
  firstLayer_ = travel_[spot];
  layer_ = firstLayer_ - 1;
  nextLayer();
  return Status::running;
}

void SymbolicAStar::addPlacement() {
  if (marks_.size() % kPlacementsPerWord == 0) waiting_.push(0);
  std::fill_n(marks_.append(), pages_, Marks{});
}

// Puts those of the spots that are new into the next layer.
void SymbolicAStar::open(PositionId id, Marks& marks, const Set& spots) {
  const Set fresh = spots & ~marks.seen;
  marks = {marks.seen | fresh, marks.open | fresh};
  const bool waits = static_cast<bool>(marks.open);
  waiting_[id / kPlacementsPerWord] |= std::uint64_t{waits} << id % kPlacementsPerWord;
  anyWaiting_ |= waits;
}

void SymbolicAStar::nextLayer() {
  if (!std::exchange(anyWaiting_, false)) return exhaust();
  prove(++layer_);
  log_.beginLayer();
  isClosing_ = true;
  next_ = 0;
}

CellLines SymbolicAStar::cellsOf(PositionView spots) const {
  CellLines cells;
  for (int robot = 0; robot < sizeOf(spots); ++robot) cells.add(kinds_[robot]->places[spots[robot]]);
  return cells;
}

void SymbolicAStar::close(PositionId id) {
  const CellLines others = cellsOf(placements_[id]);
  const RobotSlides& slides = slides_[lead_];
  const Place* places = kinds_[lead_]->places.data();
  const int* travel = travel_.data();
  Marks* marks = marks_.at(id);
  // Where the lead's slides end, indexed by how many layers later that is: 0, 1 or 2.
  std::array<Pages, 3> reached{};
  Pages closed{};
  for (int page = 0; page < pages_; ++page) reached[0][page] = marks[page].open & marks[page].seen;

  std::uint64_t count = 0;
  for (int page = 0, idlePages = 0; idlePages < pages_; page = page + 1 < pages_ ? page + 1 : 0) {
    const Set fresh = reached[0][page] & (marks[page].open | ~marks[page].seen) & ~closed[page];
    idlePages = fresh ? 0 : idlePages + 1;
    closed[page] = closed[page] | fresh;
    fresh.forEach([&](int bit) {
      const int spot = page * kPageSpots + bit;
#pragma GCC unroll 4
      for (const Direction direction : kDirections) {
        const Spot end = slides.endOf(places[spot], direction, others);
        reached[1 + travel[end] - travel[spot]][end / kPageSpots].add(end % kPageSpots);
      }
      ++count;
    });
  }

  for (int page = 0; page < pages_; ++page) {
    const Set seen = marks[page].seen | closed[page];
    const Set next = marks[page].open | reached[1][page];
    marks[page] = {seen, reached[2][page] & ~seen};
    open(id, marks[page], next);
    if (closed[page]) log_.add(id * pages_ + page, closed[page]);
  }
  for (int page = 0; page < pages_; ++page) {
    const Set atHome = closed[page] & homes_[page];
    if (atHome || (!kinds_[lead_]->hasGoal && closed[page]))
      offerIfSolved(id, page, atHome ? atHome : closed[page]);
  }
  findings_.countPositions(count);
  work_ += kWorkPerPlacement + kWorkPerSpot * count;
}

// The goal treats all spots of the set alike, so only the first is tested.
[[gnu::noinline]] void SymbolicAStar::offerIfSolved(PositionId id, int page, const Set& spots) {
  Position position(placements_[id].begin(), placements_[id].end());
  position.push_back(static_cast<Spot>(page * kPageSpots + spots.nth(0)));
  Position inModelOrder(position.size());
  for (int robot = 0; robot <= lead_; ++robot) inModelOrder[robots_[robot]] = position[robot];
  if (layer_ < findings_.upperBound() && model_.solved(inModelOrder))
    findings_.offer(routeTo(std::move(position)));
}

// Placements are closed in the order of their ids, which is also their order in memory.
Status SymbolicAStar::closeSome() {
  if (next_ == waiting_.size()) {
    isClosing_ = false;
    next_ = log_.lastLayerStart();
    return Status::running;
  }
  if (!log_.makeRoom(kPlacementsPerWord * pages_)) return Status::full;
  for (std::uint64_t ids = std::exchange(waiting_[next_], 0); ids != 0;)
    close(static_cast<PositionId>(next_ * kPlacementsPerWord + takeLowest(ids)));
  ++next_;
  ++work_;
  return Status::running;
}

void SymbolicAStar::listTransfers(std::size_t entry) {
  const PositionId id = log_.numberOf(entry) / pages_;
  const int page = static_cast<int>(log_.numberOf(entry) - id * pages_);
  const PositionView placement = placements_[id];
  const CellLines others = cellsOf(placement);
  Set spots;
  CellLines leads;
  log_.forSpots(entry, [&, places = &kinds_[lead_]->places[page * kPageSpots]](int bit) {
    spots.add(bit);
    leads.add(places[bit]);
  });

  for (int robot = 0; robot < lead_; ++robot) {
    const Place from = kinds_[robot]->places[placement[robot]];
    for (const Direction direction : kDirections) {
      const auto transfer = [&](int pushes, const Set& moved) {
        if (pushes == 0 || !moved) return;
        children_.push_back(
            placements_.childOf(id, {robot, slides_[robot].spotAfter(from, direction, pushes)}));
        transfers_.push_back({moved, page, 0});
      };
      const int length = slides_[robot].length(from, direction, others);
      if (length == 0) continue;
      Set rest = spots;
      RobotSlides::forEachAhead(from, direction, length, leads, [&](int pushes) {
        const unsigned bit = slides_[lead_].spotAfter(from, direction, pushes) % kPageSpots;
        Set brake;
        brake.add(bit);
        rest.toggle(bit);
        transfer(pushes - 1, brake);
      });
      transfer(length, rest);
    }
  }
}

// Children are listed, looked up and marked in separate loops, so that the cache misses of a batch overlap.
Status SymbolicAStar::expandSome() {
  while (next_ < log_.size() && children_.size() < kBatch) listTransfers(next_++);
  const std::size_t count = children_.size();
  if (const Room room = placements_.makeRoom(count); room != Room::ready) return statusOf(room);
  if (!marks_.makeRoom(count) || !waiting_.makeRoom(count / kPlacementsPerWord + 1)) return Status::full;

  placements_.fetch(children_);
  for (std::size_t index = 0; index < count; ++index) {
    transfers_[index].target = placements_.add(children_[index]);
    if (transfers_[index].target == marks_.size()) addPlacement();
  }
  for (const Transfer& transfer : transfers_)
    fetched_ ^= marks_.at(transfer.target)[transfer.page].seen.words[0];
  for (const Transfer& transfer : transfers_)
    open(transfer.target, marks_.at(transfer.target)[transfer.page], transfer.spots);
  children_.clear();
  transfers_.clear();
  work_ += kWorkPerPlacement + kWorkPerTransfer * count;
  if (next_ == log_.size()) nextLayer();
  return Status::running;
}

Status SymbolicAStar::step() {
  Status status = marks_.empty() ? begin() : Status::running;
  const std::uint64_t until = work_ + kWorkPerStep;
  // Children that are left over are waiting for their table to grow, which takes a step of its own.
  do {
    if (status != Status::running) return status;
    if (findings_.settled()) return Status::done;
    status = isClosing_ ? closeSome() : expandSome();
  } while (work_ < until && children_.empty());
  return status;
}

[[gnu::cold]] bool SymbolicAStar::wasClosed(PositionView position, int cost) const {
  const auto id = placements_.find(position.first(lead_));
  const Spot spot = position.back();
  return id &&
         log_.has(cost + travel_[spot] - firstLayer_, *id * pages_ + spot / kPageSpots, spot % kPageSpots);
}

// Changes a position into a predecessor that was closed at this cost. Returns the robot that slides.
[[gnu::cold]] int SymbolicAStar::takeBack(Position& position, int cost) const {
  for (int robot = lead_; robot >= 0; --robot) {
    const Kind& kind = *kinds_[robot];
    const Spot end = position[robot];
    for (const Direction back : kDirections) {
      const int room = slides_[robot].length(kind.places[end], back, cellsOf(position));
      for (int pushes = 1; pushes <= room; ++pushes) {
        const Spot from = position[robot] = slides_[robot].spotAfter(kind.places[end], back, pushes);
        const bool leadsThere =
            slides_[robot].endOf(kind.places[from], opposite(back), cellsOf(position)) == end;
        if (leadsThere && wasClosed(position, cost)) return robot;
      }
      position[robot] = end;
    }
  }
  fail<std::logic_error>("The engine lost the way back from a goal.");
}

[[gnu::cold]] Route SymbolicAStar::routeTo(Position position) const {
  Route route(layer_);
  for (int cost = layer_ - 1; cost >= 0; --cost) {
    const Position after = position;
    const int robot = takeBack(position, cost);
    route[cost] = {robot, after[robot]};
  }
  // The way back may end with interchangeable robots on each other's starts.
  for (Move& move : route) {
    const Place start = kinds_[move.piece]->places[position[move.piece]];
    for (move.piece = 0; model_.place(move.piece, model_.start()[move.piece]) != start;) ++move.piece;
  }
  return route;
}

}  // namespace heist
