#pragma once

#include <cstdint>
#include <memory>
#include <vector>

// Tables that many searches can use, kept between them for the whole process. Any thread may call these.
namespace heist::table_cache {

inline constexpr std::uint64_t kMostBytes = std::uint64_t{64} << 20;

// A key must hold everything that the table depends on.
using Key = std::vector<int>;

// Returns null if the table is not in the cache.
std::shared_ptr<void> find(const Key& key);
// Adds a table, and evicts the least recently used ones to make room.
void keep(Key key, std::shared_ptr<void> table, std::uint64_t bytes);
// Frees unused tables until the unused ones that remain take at most `bytes`.
void trim(std::uint64_t bytes);

}  // namespace heist::table_cache
