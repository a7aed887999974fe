#pragma once

#include <filesystem>
#include <vector>

#include "flip98/base/bits.hpp"
#include "flip98/roms/character_rom.hpp"

namespace flip98::font {

/// One character on its way into the ROM.
struct Drawing {
    /// An ANK code, or both bytes of a JIS code.
    int code = 0;
    /// Whether it belongs to the 8x8 set, and so uses only its first eight lines.
    bool small = false;
    std::array<Glyph, 2> halves{};

    void set_dot(int x, int y) { halves.at(x / 8).at(y) |= low_byte(0x80U >> (x % 8)); }
};

using Drawings = std::vector<Drawing>;

/// Every character of a bitmap font of 8x16 or 16x16 dots, under the font's own codes.
Drawings read_pcf(const std::filesystem::path& path);

/// Bands of characters side by side: a line of hexadecimal codes, then 8 or 16 lines of '#' and '.'.
/// An empty line ends a band, and a line that starts with ';' is a comment.
Drawings read_text_art(const std::filesystem::path& path);

/// The blocks and rules of ANK 80h-9Bh, and the box drawing of rows 11 and 12.
Drawings blocks_and_boxes();

}  // namespace flip98::font
