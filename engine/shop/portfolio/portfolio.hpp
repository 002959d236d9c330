#pragma once

#include <cstdint>
#include <functional>
#include <memory>
#include <optional>
#include <vector>

#include "shop/portfolio/pace.hpp"
#include "shop/solvers/strategy.hpp"

namespace heist {

// Solves a shop by sharing its time among all the strategies that suit it. Provers raise the lower bound, the
// finder lowers the cost of the best route, and the shop is solved when they meet. Most time goes to the
// prover that looks like getting there first. Time is counted in work and never read from a clock, so every
// run is the same.
class Portfolio {
 public:
  // The shop must outlive the solver.
  explicit Portfolio(const Shop& shop);
  Portfolio(const Portfolio&) = delete;
  Portfolio& operator=(const Portfolio&) = delete;
  ~Portfolio() = default;

  // Raising the limit starts the strategies that ran out of memory again.
  void setMemoryLimit(std::uint64_t bytes);
  Status step();

  [[nodiscard]] const Model& model() const { return model_; }
  [[nodiscard]] const Findings& findings() const { return findings_; }
  [[nodiscard]] std::uint64_t peakBytes() const { return budget_.peak(); }

 private:
  enum class Role : std::uint8_t { prover, finder, blockade };
  enum class State : std::uint8_t { active, finished, starved };
  struct Member {
    Role role;
    // Called when its first turn comes, so that a small shop pays for no more than it uses. Null if it does
    // not suit.
    std::function<std::unique_ptr<Strategy>()> make;
    std::unique_ptr<Strategy> strategy;
    State state = State::active;
    Pace pace;
    double share = 1;
    // Its work, each part divided by its share at the time. The member that has had least goes next.
    double served = 0;
  };

  template <class Search, class... Extra>
  void enlist(Role role, const Extra&... extra);
  void enlistAll();
  void shareOut();
  [[nodiscard]] double guessingShare() const;
  Status run(Member& member);
  Status explain();
  [[nodiscard]] bool hasGivenUp() const;

  Model model_;
  MemoryBudget budget_;
  Findings findings_;
  std::vector<Member> members_;
  const Member* favourite_ = nullptr;
  std::uint64_t work_ = 0;
  std::uint64_t nextSharing_ = 0;
  std::uint64_t lastGain_ = 0;
  // When a prover that led, or had no time to show its pace, ran out of memory, and when the shop was found
  // to be impossible.
  std::optional<std::uint64_t> starvedAt_;
  std::optional<std::uint64_t> refutedAt_;
};

}  // namespace heist
