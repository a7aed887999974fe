#pragma once

#include <gmock/gmock.h>

#include <algorithm>

#include "flip98/media/picture_file.hpp"
#include "support/scratch.hpp"

namespace flip98::test {

inline Image decoded(const Bytes& file, const ReadOptions& options = {}) {
    return decode_image(file, "art.dat", options);
}

inline std::string refusal_of(const Bytes& file) {
    return error_of([&] { decode_picture(file, "art.dat"); });
}

inline auto names_the_file_and(const std::string& fault) {
    return testing::AllOf(testing::StartsWith("art.dat: "), testing::HasSubstr(fault));
}

inline void expect_same(const Image& result, const Image& expected) {
    EXPECT_EQ(result.width(), expected.width());
    EXPECT_EQ(result.palette(), expected.palette());
    EXPECT_TRUE(std::ranges::equal(result.bytes(), expected.bytes()));
}

}  // namespace flip98::test
