#pragma once

#include <cstdint>
#include <memory>
#include <optional>
#include <string_view>
#include <vector>

#include "shop/portfolio/strategies.hpp"
#include "shop/portfolio/work_forecast.hpp"

namespace heist {

// Solves a shop by sharing the time among all the strategies that suit it. Provers raise the lower bound,
// finders lower the cost of the best route, and the shop is solved when the two meet. Most time goes to the
// prover that is forecast to finish first, and to the finder that last shortened the route. Time is counted
// as work and never read from a clock, so every run is the same.
class Portfolio {
 public:
  // The shop must outlive the portfolio. If the prover named `first` suits the shop, it gets the head start.
  explicit Portfolio(const Shop& shop, std::string_view first = {});
  Portfolio(const Portfolio&) = delete;
  Portfolio& operator=(const Portfolio&) = delete;
  ~Portfolio() = default;

  // Raising the limit starts the strategies that ran out of memory again.
  void setMemoryLimit(std::uint64_t bytes);
  Status step();

  [[nodiscard]] const Model& model() const { return model_; }
  [[nodiscard]] const Findings& findings() const { return findings_; }
  // In rough nanoseconds, counted and not timed.
  [[nodiscard]] std::uint64_t work() const { return work_; }
  [[nodiscard]] std::uint64_t peakBytes() const { return budget_.peak(); }
  // The names of the strategies that gave the best route, and the lower bound or the impossibility. Each is
  // empty where it took no search.
  [[nodiscard]] const char* routeBy() const { return routeBy_; }
  [[nodiscard]] const char* boundBy() const { return boundBy_; }

 private:
  enum class State : std::uint8_t { waiting, active, finished, starved };
  struct Member : StrategySpec {
    std::unique_ptr<Strategy> strategy;
    State state = State::active;
    WorkForecast forecast;
    double share = 1;
    // The sum of its steps' work, each divided by its share at the time. The member with the least goes next.
    double served = 0;
    // When it last shortened the best route, by the portfolio's work.
    std::uint64_t lastFind = 0;
  };

  [[nodiscard]] std::optional<Impossibility> refuteWithoutSearch(
      const std::optional<TilePuzzle>& tiles) const;
  void wake(Member& member);
  void shareOut();
  [[nodiscard]] double findingShare() const;
  [[nodiscard]] double weightOf(const Member& finder) const;
  Status run(Member& member);
  Status explain();
  [[nodiscard]] bool hasGivenUp() const;

  Model model_;
  MemoryBudget budget_;
  Findings findings_;
  bool isSmall_;
  std::vector<Member> members_;
  const Member* favourite_ = nullptr;
  const char* routeBy_ = "";
  const char* boundBy_ = "";
  std::uint64_t work_ = 0;
  std::uint64_t nextSharing_ = 0;
  std::uint64_t lastGain_ = 0;
  // The work at which an important prover ran out of memory: one that was leading, or had had no time to give
  // a forecast. And the work at which the shop was found to be impossible.
  std::optional<std::uint64_t> starvedAt_;
  std::optional<std::uint64_t> refutedAt_;
};

}  // namespace heist
