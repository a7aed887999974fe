#pragma once

#include <array>
#include <cstdint>

#include "flip98/vram/geometry.hpp"

// What the MAG decoder and encoder share. A unit is two bytes of a row, and each has a four-bit code. The two codes of
// a pair of units make a byte, which is stored as its change from the row above.
namespace flip98::mag {

/// For each code, how many units left and rows up the copied unit is. Code 0 copies nothing.
constexpr std::array<Point, 16> sources{{{0, 0},
                                         {1, 0},
                                         {2, 0},
                                         {4, 0},
                                         {0, 1},
                                         {1, 1},
                                         {0, 2},
                                         {1, 2},
                                         {2, 2},
                                         {0, 4},
                                         {1, 4},
                                         {2, 4},
                                         {0, 8},
                                         {1, 8},
                                         {2, 8},
                                         {0, 16}}};

constexpr int header_bytes = 32;
constexpr int mode_200_lines = 0x01;
constexpr int mode_256_colours = 0x80;

/// Stored rows are widened to whole pairs of units.
struct Row {
    int pairs;
    int dots_before;

    Row(int left, int right, int depth)
        : pairs{right / (32 / depth) - left / (32 / depth) + 1}, dots_before{left % (32 / depth)} {}

    int units() const { return 2 * pairs; }
};

}  // namespace flip98::mag
