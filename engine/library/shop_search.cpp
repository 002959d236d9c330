#include <utility>

#include "library/checks.hpp"
#include "shop/portfolio/polish.hpp"
#include "shop/portfolio/portfolio.hpp"

namespace heist {

struct ShopSearch::State {
  explicit State(std::shared_ptr<const Shop> checked) : shop(std::move(checked)), portfolio(*shop) {}

  [[nodiscard]] char labelOf(PieceId piece) const {
    return labels.empty() ? static_cast<char>(numberOf(piece)) : labels[numberOf(piece)];
  }
  void report(std::optional<StopCause> cause);

  std::shared_ptr<const Shop> shop;
  Portfolio portfolio;
  std::string labels;
  ShopAnswer answer;
};

void ShopSearch::State::report(std::optional<StopCause> cause) {
  const Findings& findings = portfolio.findings();
  if (!findings.consistent())
    fail<std::logic_error>("The engine found a route that its own proof rules out.");
  if (const auto& impossible = findings.impossible()) {
    answer.outcome = Outcome::impossible;
    answer.proof = {static_cast<ShopProof::Kind>(impossible->kind)};
    for (const PieceIndex piece : impossible->pieces)
      answer.proof->pieces += labelOf(portfolio.model().idOf(piece));
  } else if (findings.best()) {
    answer.outcome = findings.settled() ? Outcome::optimal : Outcome::feasible;
    answer.cost = findings.upperBound();
  }
  answer.lowerBound = findings.lowerBound();
  // An impossible shop is searched a little further for a reason. If a limit stops that, the next run resumes
  // it.
  answer.stoppedBy = answer.outcome == Outcome::optimal ? std::nullopt : cause;
  answer.positions = findings.positions();
  answer.peakBytes = portfolio.peakBytes();
  answer.boundByLayers = findings.boundByLayers();
  answer.routeBy = portfolio.routeBy();
  answer.boundBy = portfolio.boundBy();
}

ShopSearch::ShopSearch(std::shared_ptr<const Shop> shop) : state_(std::make_unique<State>(std::move(shop))) {
  state_->report(std::nullopt);
}

ShopSearch::ShopSearch(const ShopPlan& plan)
    : state_(std::make_unique<State>(std::make_shared<Shop>(checkedShop(plan)))) {
  state_->labels = labelsOf(plan.grid);
  state_->report(std::nullopt);
}

ShopSearch::ShopSearch(ShopSearch&&) noexcept = default;
ShopSearch& ShopSearch::operator=(ShopSearch&&) noexcept = default;
ShopSearch::~ShopSearch() = default;

const ShopAnswer& ShopSearch::run(const Limits& limits) {
  checkLimits(limits);
  state_->portfolio.setMemoryLimit(limits.memoryBytes);
  const auto started = std::chrono::steady_clock::now();
  std::optional<StopCause> cause;
  // The clock only decides where the search pauses, never what it does.
  for (Status status = Status::running; status == Status::running && !cause;) {
    if (limits.cancelled && limits.cancelled()) {
      cause = StopCause::cancelled;
    } else if (status = state_->portfolio.step(); status == Status::full) {
      cause = StopCause::memory;
    } else if (status == Status::running && std::chrono::steady_clock::now() - started >= limits.time) {
      cause = StopCause::time;
    }
  }
  state_->report(cause);
  return state_->answer;
}

const ShopAnswer& ShopSearch::answer() const { return state_->answer; }

std::vector<ShopStep> ShopSearch::steps() const {
  const Model& model = state_->portfolio.model();
  const std::optional<Route>& best = state_->portfolio.findings().best();
  if (!best) return {};
  const auto replayed = model.replay(polish(model, *best));
  if (!replayed) fail<std::logic_error>("The engine found a route that does not replay.");
  std::vector<ShopStep> steps(replayed->size());
  for (std::size_t index = 0; index < steps.size(); ++index) {
    steps[index].piece = state_->labelOf((*replayed)[index].piece);
    for (const Direction direction : (*replayed)[index].path) steps[index].path += "UDLR"[direction];
  }
  return steps;
}

}  // namespace heist
