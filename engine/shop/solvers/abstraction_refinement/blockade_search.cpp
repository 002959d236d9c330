#include "shop/solvers/abstraction_refinement/blockade_search.hpp"

#include <algorithm>
#include <numeric>
#include <utility>

#include "support/sort.hpp"

namespace heist {
namespace {

constexpr std::uint32_t kFirstProbeSize = 4000;
constexpr int kMostTries = 8;
// What a probe needs for each position, besides its spots.
constexpr std::uint64_t kBytesPerPosition = 32;
// These lists are outside the memory budget, so they stay small.
constexpr std::size_t kMostSubsets = 4000;
// A blockade of all the pieces explains nothing, unless there are at most this many besides the lead.
constexpr int kFewPieces = 3;
// Nanoseconds, as measured on rooms of about 10 by 10.
constexpr std::uint64_t kWorkPerProbe = 3000;
constexpr std::uint64_t kWorkPerCandidate = 5;
constexpr std::uint64_t kWorkPerPiece = 100;

}  // namespace

BlockadeSearch::BlockadeSearch(const Model& model, MemoryBudget& budget, Findings& findings)
    : Strategy(model, budget, findings, kNeeds), floor_(model) {
  addCandidate(jammed(), kNever);
  if (model.shop().hasDoors()) {
    for (const PieceIndex piece : model.goalPieces()) addCandidate({piece}, 0);
  } else {
    addCandidate(model.goalPieces().empty() ? model.quotas().front().members : Subset{model.lead()}, 0);
  }
}

// The lead, and the pieces that block each other completely. Those cannot move, so the probe is quick.
BlockadeSearch::Subset BlockadeSearch::jammed() const {
  PieceSet stuck = allPieces();
  for (bool freed = true; std::exchange(freed, false);) {
    for (PieceIndex piece = 0; piece < model_.pieces(); ++piece) {
      if (!stuck[piece]) continue;
      floor_.forRuns(piece, model_.start()[piece], [&](Run run) {
        bool clear = true;
        floor_.forCellsEntered(piece, run, [&](int cell) {
          const PieceIndex other = floor_.starter(cell);
          clear = clear && (other == kNoPiece || other == piece || !stuck[other]);
        });
        if (clear) stuck[piece] = false;
      });
      freed = freed || !stuck[piece];
    }
  }
  Subset pieces;
  for (PieceIndex piece = 0; piece < model_.pieces(); ++piece) {
    if (stuck[piece] || (!model_.goalPieces().empty() && piece == model_.lead())) pieces.push_back(piece);
  }
  return pieces;
}

void BlockadeSearch::addCandidate(Subset pieces, std::uint32_t difficulty) {
  if (known_.size() < kMostSubsets && known_.insert(pieces).second)
    candidates_.push_back({std::move(pieces), difficulty});
}

bool BlockadeSearch::chooseProbe() {
  if (blockade_) {
    if (untested_.empty()) return false;
    probed_.pieces = *blockade_;
    std::erase(probed_.pieces, untested_.back());
    untested_.pop_back();
  } else {
    if (candidates_.empty()) return false;
    // The first probes take small subsets. Later ones alternate between the smallest, so that every small
    // blockade is found, and the most difficult, which may be a large blockade.
    const bool bySize = probes_ > 0 && (probes_ < 2 * model_.pieces() || probes_ % 2 == 1);
    const auto chosen = std::ranges::min_element(candidates_, {}, [&](const OpenSubset& candidate) {
      const auto ease = -static_cast<std::int64_t>(candidate.difficulty);
      return std::pair(bySize ? sizeOf(candidate.pieces) + candidate.tries : candidate.tries, ease);
    });
    probed_ = std::move(*chosen);
    candidates_.erase(chosen);
  }
  startProbe();
  return true;
}

void BlockadeSearch::startProbe() {
  ++probes_;
  // Most of the memory is left to the provers.
  const std::uint64_t affordable =
      budget_.limit() / 4 / (kBytesPerPosition + sizeof(Spot) * probed_.pieces.size());
  const std::uint64_t size = std::min<std::uint64_t>(kFirstProbeSize << 2 * probed_.tries, affordable);
  probe_.emplace(model_.keeping(probed_.pieces), budget_, static_cast<std::uint32_t>(size));
  work_ += kWorkPerProbe + kWorkPerCandidate * candidates_.size();
}

void BlockadeSearch::widen() {
  const Model& part = probe_->model();
  const Route route = probe_->route();
  CellSet swept;
  Position position = part.start();
  for (const Move move : route) {
    const Kind& kind = part.kind(move.piece);
    const Spot from = std::exchange(position[move.piece], move.to);
    for (const Direction direction : kDirections) {
      if (kind.next[from][direction] == move.to)
        kind.forCellsEntered(from, direction, [&](int cell) { swept.add(Place::at(cell)); });
    }
  }
  for (PieceIndex piece = 0; piece < model_.pieces(); ++piece) {
    const Spot start = model_.start()[piece];
    // A piece with a door that is in nobody's way can leave last. It starts subsets of its own, so it is not
    // added.
    const bool addsToGoal = !model_.shop().hasDoors() && model_.kind(piece).pushesToGoal[start] > 0;
    const bool matters = addsToGoal || swept.overlaps(model_.shape(piece), model_.place(piece, start));
    Subset wider = probed_.pieces;
    const auto at = std::ranges::lower_bound(wider, piece);
    if (!matters || (at != wider.end() && *at == piece)) continue;
    wider.insert(at, piece);
    addCandidate(std::move(wider), static_cast<std::uint32_t>(route.size()));
  }
}

void BlockadeSearch::recordBlockade(Subset pieces) {
  if (!blockade_) {
    // The smallest pieces are the least likely to be needed, so they are tried first.
    untested_ = pieces;
    sortBy(untested_,
           [&](PieceIndex piece) { return -(sizeOf(model_.shape(piece).cells) * kMostPieces + piece); });
  }
  const bool explains =
      sizeOf(pieces) < model_.pieces() || model_.shop().hasDoors() || sizeOf(pieces) <= kFewPieces + 1;
  Subset named = pieces;
  if (model_.shop().hasDoors()) std::swap(named.front(), named[probe_->stuckPiece()]);
  findings_.refute(explains ? Impossibility{Impossibility::Kind::blockade, named} : Impossibility{});
  blockade_ = std::move(pieces);
}

void BlockadeSearch::conclude(Probe::Verdict verdict) {
  if (verdict == Probe::Verdict::blocked) {
    recordBlockade(probed_.pieces);
  } else if (!blockade_ && verdict == Probe::Verdict::passable) {
    widen();
  } else if (!blockade_ && ++probed_.tries < kMostTries) {
    candidates_.push_back(probed_);
  }
  findings_.countPositions(probe_->positions());
  probe_.reset();
}

Status BlockadeSearch::step() {
  // For a small shop, it is quicker to start from all the pieces and remove some. The same holds with doors,
  // since a probe soon empties such a shop.
  const bool startsFromWhole = findings_.positions() <= kFirstProbeSize || model_.shop().hasDoors();
  if (findings_.impossible() && !blockade_ && startsFromWhole && !std::exchange(probedWhole_, true)) {
    probed_ = {Subset(model_.pieces()), 0, 1};
    std::iota(probed_.pieces.begin(), probed_.pieces.end(), 0);
    startProbe();
  }
  for (const std::uint64_t until = work_ + kWorkPerStep; work_ < until;) {
    if (findings_.best() || (!probe_ && !chooseProbe())) return Status::done;
    const Probe::Verdict verdict = probe_->step();
    work_ += kWorkPerPiece * (probed_.pieces.size() + 1);
    if (verdict != Probe::Verdict::open) conclude(verdict);
  }
  return Status::running;
}

}  // namespace heist
