#include "shop/analysis/solving_scorer.hpp"

#include <algorithm>
#include <cstdlib>
#include <string_view>

#include "shop/portfolio/polish.hpp"

namespace heist {
namespace {

// The work allowed at the least effort. Chosen on door levels of 9 and 14 pieces, and on rooms of 8 by 8.
constexpr std::uint64_t kNanosecondsPerLayout = 2'000'000;
// The first converts the portfolio's work into a position graph's units. The second is for the set-up that
// the portfolio does not count. Both were measured on the same shops.
constexpr std::uint64_t kNanosecondsPerWork = 40;
constexpr std::uint64_t kSetUpWorkPerPiece = 400;
// A shop is roomy if more cells than this are free, and they are over a third of its floor.
constexpr int kMostFreeCellsIfCrowded = 16;

// The portfolio's head start is all the time that most layouts get, and by default it goes to breadth-first
// search. With doors or in a roomy shop, another prover makes better use of it.
std::string_view firstStrategyFor(const Shop& shop) {
  const Guarantees guarantees = guaranteesOf(shop);
  if (guarantees.eagerExits || !guarantees.monotone) return {};
  if (shop.hasDoors()) return kAStarName;
  int freeCells = shop.floorCells();
  for (const Piece& piece : shop.pieces) freeCells -= sizeOf(piece.shape.cells);
  const bool isRoomy = freeCells > kMostFreeCellsIfCrowded && 3 * freeCells > shop.floorCells();
  return isRoomy ? kPartialOrderName : std::string_view{};
}

}  // namespace

void SolvingScorer::restart(const Layout& layout, int effort, DepthRange wanted) {
  portfolio_.reset();
  layout_ = layout;
  mostNanoseconds_ = kNanosecondsPerLayout << effort;
  wanted_ = wanted;
}

Status SolvingScorer::step() {
  if (!portfolio_) {
    shop_ = catalog_->shopOf(layout_).shop;
    portfolio_ = std::make_unique<Portfolio>(shop_, firstStrategyFor(shop_));
    portfolio_->setMemoryLimit(budget_->limit() - std::min(budget_->limit(), budget_->used()));
    work_ += kSetUpWorkPerPiece * layout_.size();
  }
  const bool isOpen = !findings().settled() && findings().upperBound() >= wanted_.least &&
                      findings().lowerBound() <= wanted_.most && portfolio_->work() < mostNanoseconds_;
  const std::uint64_t before = portfolio_->work();
  const bool goesOn = isOpen && portfolio_->step() == Status::running;
  work_ += (portfolio_->work() - before) / kNanosecondsPerWork;
  if (goesOn) return Status::running;
  positions_ += findings().positions();
  return Status::done;
}

std::optional<int> SolvingScorer::depth() const {
  const bool isProven = findings().best() && findings().settled() && findings().consistent();
  return isProven ? std::optional(findings().upperBound()) : std::nullopt;
}

// The rest of a shortest route is a shortest route, so each step along it lowers the cost by one.
void SolvingScorer::pickAtCost(int cost, Random& /*random*/, Layout& layout) const {
  const Model& model = portfolio_->model();
  const Route& route = *findings().best();
  Position position = model.start();
  for (int step = 0; step < sizeOf(route) - cost; ++step) position[route[step].piece] = route[step].to;
  const std::vector<Place> places = model.shopPlaces(position);
  layout.clear();
  for (int piece = 0; piece < sizeOf(layout_); ++piece) {
    const PieceIndex sample = layout_[piece].sample;
    if (places[piece] != kOutside)
      layout.push_back({sample, catalog_->model().kind(sample).spotAt(places[piece])});
  }
}

SolvedLayout SolvingScorer::solved() const {
  const Model& model = portfolio_->model();
  auto steps = model.replay(polish(model, *findings().best()));
  // A route that does not replay is a bug in the engine, and must never become a level.
  if (!steps) std::abort();
  return {layout_, std::move(*steps)};
}

}  // namespace heist
