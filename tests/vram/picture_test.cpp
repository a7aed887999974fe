#include "support/frames.hpp"
#include "support/scratch.hpp"

namespace flip98::test {
namespace {

TEST(Picture, KeepsCountsAndRemapsIndicesAtAnyWidth) {
    Random random{1};
    for (int width = 1; width < 40; ++width) {
        auto indices = random.bytes(width * 3);
        IndexMap map{};
        for (auto& index : map) index = random.byte() % 16;
        DotCounts counts{};
        for (auto& index : indices) ++counts[index %= 16];
        const Picture picture{width, 3, indices, {}};
        EXPECT_EQ(picture.dot_counts(), counts);
        for (int dot = 0; dot < width * 3; ++dot) ASSERT_EQ(picture.index_at(dot % width, dot / width), indices[dot]);

        for (auto& index : indices) index = map[index];
        EXPECT_TRUE(picture.remapped(map) == (Picture{width, 3, indices, {}})) << width;
    }
}

TEST(Picture, HasItsLeftmostDotInBit7) {
    const Picture picture{2, 1, std::array<std::uint8_t, 2>{0b0101, 0b0110}, {}};
    EXPECT_EQ(picture.plane(0)[0], 0x80);
    EXPECT_EQ(picture.plane(1)[0], 0x40);
    EXPECT_EQ(picture.plane(2)[0], 0xC0);
}

TEST(Picture, RefusesWrongIndices) {
    const std::array<std::uint8_t, 2> indices{0, 16};
    EXPECT_THAT(error_of([&] { Picture(2, 1, indices, {}); }), testing::HasSubstr("0 to 15"));
    EXPECT_THAT(error_of([&] { Picture(3, 1, indices, {}); }), testing::HasSubstr("needs 3 indices"));
}

}  // namespace
}  // namespace flip98::test
