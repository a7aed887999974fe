#include "fuzz/traffic.hpp"

#include <gtest/gtest.h>

#include "support/hardware.hpp"

namespace flip98::test {
namespace {

TEST(RandomTraffic, DoesNoHarmAndGivesTheSameInBulkAsWordByWord) {
    for (unsigned seed = 0; seed < 100; ++seed) EXPECT_TRUE(survives_traffic(Random{seed}.bytes(1000))) << seed;
}

}  // namespace
}  // namespace flip98::test
