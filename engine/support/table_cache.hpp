#pragma once

#include <cstdint>
#include <memory>
#include <vector>

// Tables that many searches can use, kept between them for the whole process. Any thread may call these.
namespace heist::table_cache {

inline constexpr std::uint64_t kMostBytes = std::uint64_t{64} << 20;

// Says everything that the table depends on.
using Key = std::vector<int>;

// Null if it is not kept.
std::shared_ptr<void> find(const Key& key);
// Those that were used least lately make room for it.
void keep(Key key, std::shared_ptr<void> table, std::uint64_t bytes);
// Frees tables that no search is using, until the rest of those take no more than this.
void trim(std::uint64_t bytes);

}  // namespace heist::table_cache
