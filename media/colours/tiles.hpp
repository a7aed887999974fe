#pragma once

#include <cstdint>
#include <span>
#include <vector>

#include "flip98/media/colours/shades.hpp"

namespace flip98::reducing {

/// A 4x4 pattern of colour indices, a nibble each.
class Tile {
public:
    constexpr Tile() = default;
    constexpr explicit Tile(std::uint64_t nibbles) : nibbles_{nibbles} {}
    static constexpr Tile flat(int index) { return Tile{0x1111'1111'1111'1111U * index}; }

    constexpr std::uint8_t at(int x, int y) const { return low_byte(nibbles_ >> ((y & 3) * 16 + (x & 3) * 4) & 15); }

    friend constexpr bool operator==(Tile, Tile) = default;

private:
    std::uint64_t nibbles_ = 0;
};

/// An entry that dots may use.
struct Ink {
    Rgb444 colour;
    std::uint8_t index = 0;
};

/// For each shade, the pattern that looks most like it.
std::vector<Tile> mixed_tiles(std::span<const Shade> shades, std::vector<Ink> inks);

/// For each shade, all of the ink that is nearest in CIELAB.
std::vector<Tile> flat_tiles(std::span<const Shade> shades, std::span<const Ink> inks);

}  // namespace flip98::reducing
