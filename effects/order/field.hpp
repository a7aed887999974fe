// The orders in which the blocks of a rectangle can change. Making one is an artist's preparation, and is free.
#pragma once

#include <cstdint>
#include <string_view>
#include <vector>

#include "flip98/effects/areas.hpp"
#include "flip98/effects/arguments.hpp"

namespace flip98 {

/// For each block of a grid, row by row, a number from 0 up to `count`. Lower numbers come first.
struct Field {
    int width = 1;
    int height = 1;
    std::vector<int> values{0};
    int count = 1;

    /// Any numbers will do: the lowest becomes 0.
    static Field of(int width, int height, std::vector<int> values);

    int at(int x, int y) const { return values[y * width + x]; }
    void reverse();
};

struct Grid {
    int width;
    int height;
    Point block{1, 1};  ///< In dots, so that a circle is round.
};

/// A formula for a Field. Each is described as it goes downwards, and can be turned any way.
struct Motif {
    std::string_view name;
    std::string_view look;
    Field (*make)(Grid grid, Heading heading, int count);
};

const std::vector<Motif>& motifs();

/// A choice among the motifs.
Parameter motif_parameter(std::string_view name, std::string_view usual, std::string_view help);
const Motif& chosen_motif(const Arguments& arguments, std::string_view name);

/// Rows of numbers, with / between them. Throws an Error that says what is wrong.
Field parse_table(std::string_view text);

/// A rule picture stretched over a grid: black comes first, and white last.
Field field_of(const Greys& picture, Grid grid);

/// A number from 0 to 1023 that looks random, and is the same on every host.
constexpr int scatter(int x, int y) {
    std::uint32_t hash =
        static_cast<std::uint32_t>(x) * 0x9E37'79B1U + static_cast<std::uint32_t>(y) * 0x85EB'CA77U + 1;
    hash = (hash ^ hash >> 15) * 0x2C1B'3C6DU;
    hash = (hash ^ hash >> 12) * 0x297A'2D39U;
    return static_cast<int>(hash >> 22);
}

}  // namespace flip98
