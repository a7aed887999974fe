// From Unicode to the codes of the PC-98's character generator.
#pragma once

#include <cstddef>
#include <optional>
#include <string>
#include <string_view>
#include <vector>

#include "flip98/machine/character_generator.hpp"

namespace flip98::graphics {

constexpr int cell_width = 8;
constexpr int cell_height = 16;

/// A character that can be drawn, or a line end.
struct Letter {
    char32_t character = U' ';
    CharacterCode code{' '};
    /// If the ROM lacks it: which of the Latin letters it is, made from the glyph of `code`.
    std::optional<std::uint8_t> latin;

    /// How many 8-dot cells it takes.
    constexpr int cells() const { return code.is_full_width() ? 2 : 1; }
    constexpr bool ends_line() const { return character == U'\n'; }
};

using Text = std::vector<Letter>;

/// User glyphs (gaiji) are the characters from here on, as in code page 932.
constexpr char32_t first_user_glyph = 0xE000;
constexpr int user_glyphs = 256;

/// Cell 0 of a row is reached as cell 128, because a high byte of 0 means ANK.
constexpr CharacterCode user_glyph_code(int number) {
    return {make_word(low_byte(86 + number / 128), low_byte(number % 128 == 0 ? 128 : number % 128))};
}

/// Nothing if no PC-98 has the character.
std::optional<Letter> find_letter(char32_t character);

/// Whether it would show with this ROM. The built-in one lacks the IBM kanji, which an owner's own has.
bool font_has(char32_t character, const CharacterRom& rom = *built_in_character_rom());

struct MissingCharacter {
    std::size_t offset;   ///< In bytes.
    std::string message;  ///< What is wrong, and the mend.
};

/// The first character of UTF-8 text that would not show, or the first byte that is not UTF-8.
std::optional<MissingCharacter> first_missing(std::string_view utf8,
                                              const CharacterRom& rom = *built_in_character_rom());

/// The letters of UTF-8 text. Combining accents join the letter before them, a tab is a space, and curly quotes are
/// straight in text that has no Japanese. Throws an Error for a character that no PC-98 has.
Text spell(std::string_view utf8);

}  // namespace flip98::graphics
