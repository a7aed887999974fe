#pragma once

#include <array>
#include <cstdint>
#include <span>
#include <string_view>

#include "flip98/base/bits.hpp"

namespace flip98 {

/// A private chunk of two big-endian words, x and y. The standard oFFs is left by editors that crop, and means less.
constexpr std::string_view png_place_chunk = "plAC";

/// The pHYs of a 200-line picture: two dots across to one down, in no unit.
constexpr std::array<std::uint8_t, 9> png_tall_dots{0, 0, 0, 2, 0, 0, 0, 1, 0};

/// Two dots to a byte, the first in the high nibble.
inline void pack_nibbles(std::span<const std::uint8_t> dots, std::uint8_t* packed) {
    for (std::size_t i = 0; i < dots.size() / 2; ++i) packed[i] = low_byte(dots[2 * i] << 4 | dots[2 * i + 1]);
    if (dots.size() % 2 != 0) packed[dots.size() / 2] = low_byte(dots.back() << 4);
}

}  // namespace flip98
