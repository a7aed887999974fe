#pragma once

#include "flip98/base/bits.hpp"
#include "flip98/roms/character_rom.hpp"

namespace flip98 {

/// An 8x8 glyph as `small_ank` holds it, from its eight lines.
constexpr Glyph doubled_lines(const std::uint8_t* lines) {
    Glyph glyph{};
    for (std::size_t line = 0; line < glyph.size(); ++line) glyph[line] = lines[line / 2];
    return glyph;
}

/// Stands in for the 8x8 form of an 8x16 glyph. Merging pairs of lines loses no stroke, as dropping one would.
constexpr Glyph merged_lines(const Glyph& tall) {
    Glyph glyph{};
    for (std::size_t line = 0; line < glyph.size(); ++line) glyph[line] = low_byte(tall[line] | tall[line ^ 1]);
    return glyph;
}

}  // namespace flip98
