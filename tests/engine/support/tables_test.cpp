#include <gtest/gtest.h>

#include <set>

#include "support/bucket_queue.hpp"
#include "support/random.hpp"
#include "support/slot_table.hpp"

namespace heist {
namespace {

Room waitForRoom(SlotTable<std::uint64_t>& table) {
  Room room = Room::growing;
  while (room == Room::growing) room = table.makeRoom(1);
  return room;
}

TEST(SlotTable, AgreesWithASetWhileItGrowsInSeveralSteps) {
  MemoryBudget budget;
  SlotTable<std::uint64_t> table(budget);
  std::set<std::uint64_t> expected;
  Random random(1);
  for (int index = 0; index < 200'000; ++index) {
    const std::uint64_t slot = scramble(1 + random.below(300'000));
    ASSERT_EQ(waitForRoom(table), Room::ready);
    ASSERT_EQ(table.contains(slot), expected.contains(slot));
    ASSERT_EQ(table.insert(slot), expected.insert(slot).second);
  }
  EXPECT_EQ(table.size(), expected.size());
}

TEST(SlotTable, KeepsApartSlotsThatShareABucket) {
  MemoryBudget budget;
  SlotTable<std::uint64_t> table(budget);
  const std::uint64_t last = ~std::uint64_t{0};
  for (std::uint64_t offset = 0; offset < 50; ++offset) {
    ASSERT_EQ(waitForRoom(table), Room::ready);
    EXPECT_TRUE(table.insert(last - offset));
  }
  for (std::uint64_t offset = 0; offset < 100; ++offset)
    EXPECT_EQ(table.contains(last - offset), offset < 50);
}

TEST(SlotTable, IsEmptyAfterAReset) {
  MemoryBudget budget;
  SlotTable<std::uint64_t> table(budget);
  ASSERT_EQ(waitForRoom(table), Room::ready);
  table.insert(7);
  table.reset(1);
  ASSERT_EQ(waitForRoom(table), Room::ready);
  EXPECT_FALSE(table.contains(7));
}

TEST(MemoryBudget, IsNeverExceededAndIsAllGivenBack) {
  MemoryBudget budget;
  budget.setLimit(100'000);
  {
    SlotTable<std::uint64_t> table(budget);
    for (std::uint64_t key = 1; waitForRoom(table) == Room::ready; ++key) table.insert(scramble(key));
    EXPECT_GT(table.size(), 1000U);
  }
  EXPECT_LE(budget.peak(), 100'000U);
  EXPECT_EQ(budget.used(), 0U);
}

TEST(BucketQueue, GivesTheLeastFirstAndEqualsInTheOrderAskedFor) {
  MemoryBudget budget;
  BucketQueue<char> newest(budget);
  BucketQueue<char, true> oldest(budget);
  for (const auto& [priority, item] : {std::pair{3, 'a'}, {1, 'b'}, {1, 'c'}, {2, 'd'}}) {
    ASSERT_TRUE(newest.push(priority, item) && oldest.push(priority, item));
  }
  std::string order;
  while (!newest.empty()) order += newest.pop();
  while (!oldest.empty()) order += oldest.pop();
  EXPECT_EQ(order, "cbdabcda");
}

}  // namespace
}  // namespace heist
