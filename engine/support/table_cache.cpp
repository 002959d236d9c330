#include "support/table_cache.hpp"

#include <algorithm>
#include <list>
#include <mutex>
#include <utility>

namespace heist::table_cache {
namespace {

struct Entry {
  Key key;
  std::shared_ptr<void> table;
  std::uint64_t bytes;
};

struct Cache {
  std::mutex mutex;
  // The most recently used comes first.
  std::list<Entry> entries;

  void dropPast(std::uint64_t bytes, bool evenInUse) {
    std::uint64_t total = 0;
    entries.remove_if([&](const Entry& entry) {
      return (evenInUse || entry.table.use_count() == 1) && (total += entry.bytes) > bytes;
    });
  }
};

Cache& theCache() {
  static Cache cache;
  return cache;
}

}  // namespace

std::shared_ptr<void> find(const Key& key) {
  Cache& cache = theCache();
  const std::scoped_lock lock(cache.mutex);
  const auto entry = std::ranges::find(cache.entries, key, &Entry::key);
  if (entry == cache.entries.end()) return nullptr;
  cache.entries.splice(cache.entries.begin(), cache.entries, entry);
  return entry->table;
}

void keep(Key key, std::shared_ptr<void> table, std::uint64_t bytes) {
  Cache& cache = theCache();
  const std::scoped_lock lock(cache.mutex);
  cache.entries.push_front({std::move(key), std::move(table), bytes});
  cache.dropPast(kMostBytes, true);
}

void trim(std::uint64_t bytes) {
  if (bytes >= kMostBytes) return;
  Cache& cache = theCache();
  const std::scoped_lock lock(cache.mutex);
  cache.dropPast(bytes, false);
}

}  // namespace heist::table_cache
