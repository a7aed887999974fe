// The Latin letters and signs that a PC-98's ROM lacks. Accented ones are made from the ROM's own, so they match any
// font.
#pragma once

#include <optional>

#include "flip98/effects/graphics/letters.hpp"

namespace flip98::graphics {

/// `Letter::latin` is below this.
constexpr int most_latin_letters = 112;  // The curtain has the last 16 user glyphs.

std::optional<Letter> find_latin(char32_t character);

/// The one character for a letter and a combining accent, if it can be made.
std::optional<char32_t> with_accent(char32_t letter, char32_t combining);

/// `base` is the ROM's glyph for the letter's code.
Glyph latin_glyph(std::uint8_t latin, const Glyph& base);

}  // namespace flip98::graphics
