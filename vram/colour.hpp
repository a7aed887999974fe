#pragma once

#include <array>
#include <cstdint>

#include "flip98/base/bits.hpp"

namespace flip98 {

/// One of the 4096 colours. Each level is 0 to 15, and shows as 17 times that in eight bits.
struct Rgb444 {
    std::uint8_t red = 0;
    std::uint8_t green = 0;
    std::uint8_t blue = 0;

    friend constexpr bool operator==(Rgb444, Rgb444) = default;
};

/// One of the 4096 colours as the number 0xRGB, so that it can index a table.
using ColourCode = std::uint16_t;
constexpr int colour_codes = 4096;

constexpr ColourCode code_of(Rgb444 colour) { return low_word(colour.red << 8 | colour.green << 4 | colour.blue); }
constexpr Rgb444 colour_of(ColourCode code) {
    return {low_byte(bits<11, 8>(code)), low_byte(bits<7, 4>(code)), low_byte(bits<3, 0>(code))};
}

/// Bytes R, G, B, 255 in the order of memory.
constexpr std::uint32_t pixel_of(Rgb444 colour) {
    return (colour.red | colour.green << 8 | colour.blue << 16) * 17U | 0xFF00'0000;
}

constexpr int palette_size = 16;
using Palette = std::array<Rgb444, palette_size>;

/// One of the eight digital colours: blue is bit 0, red bit 1 and green bit 2.
constexpr Rgb444 digital_colour(int number, std::uint8_t level = 15) {
    const auto gun = [&](int mask) { return (number & mask) != 0 ? level : std::uint8_t{0}; };
    return {.red = gun(2), .green = gun(4), .blue = gun(1)};
}

constexpr std::uint8_t nearest_digital(Rgb444 colour) {
    return static_cast<std::uint8_t>(colour.blue / 8 | colour.red / 8 << 1 | colour.green / 8 << 2);
}

/// Squared distance, weighted roughly as the eye does.
constexpr int distance(Rgb444 a, Rgb444 b) {
    const auto square = [](int level) { return level * level; };
    return 3 * square(a.red - b.red) + 4 * square(a.green - b.green) + 2 * square(a.blue - b.blue);
}

/// The colour `part` of `whole` along the way from one to the other, rounded.
constexpr Rgb444 mixed(Rgb444 from, Rgb444 to, int part, int whole) {
    const auto level = [&](int a, int b) {
        return static_cast<std::uint8_t>((a * (whole - part) + b * part + whole / 2) / whole);
    };
    return {level(from.red, to.red), level(from.green, to.green), level(from.blue, to.blue)};
}

}  // namespace flip98
