#pragma once

#include <chrono>
#include <cstdint>

namespace heist {

// `full` means that the search cannot go on within its memory.
enum class Status : std::uint8_t { running, done, full };

// The answer of a table that makes room a little at a time.
enum class Room : std::uint8_t { ready, growing, full };
// What a search's step returns while one of its tables is not ready.
constexpr Status statusOf(Room room) { return room == Room::full ? Status::full : Status::running; }

// The clock only decides where a search pauses, never what it does, so results are the same on every run.
template <class Search>
Status runFor(Search& search, double milliseconds) {
  const auto started = std::chrono::steady_clock::now();
  for (;;) {
    const Status status = search.step();
    if (status != Status::running) return status;
    const std::chrono::duration<double, std::milli> spent = std::chrono::steady_clock::now() - started;
    if (!(spent.count() < milliseconds)) return status;
  }
}

}  // namespace heist
