#include "flip98/effects/graphics/letters.hpp"

#include <iconv.h>

#include <algorithm>
#include <bit>

#include "flip98/base/error.hpp"
#include "flip98/base/utf8.hpp"
#include "flip98/effects/graphics/latin.hpp"

namespace flip98::graphics {
namespace {

constexpr char32_t not_utf8 = 0x110000;

constexpr CharacterCode two_byte_code(int row, int cell) { return {make_word(low_byte(row), low_byte(cell))}; }

/// Characters that Unicode has twice, or that differ only by a nicety: the stranger, then the one that the ROM has.
constexpr std::u32string_view look_alikes =
    U"\u301C\uFF5E\u2212\uFF0D\u2016\u2225\u2014\u2015\u00A2\uFFE0\u00A3\uFFE1\u00AC\uFFE2"
    U"\u00A5\\\u203E~\u00A0 \t \u2010-\u2011-\u2013-";

/// NEC's own ANK symbols from E8h on. Those that JIS has too stay full-width.
constexpr std::u32string_view ank_suits = U"♠♥♦♣";
constexpr std::u32string_view curly_quotes = U"‘’“”";

/// The Shift-JIS bytes of a JIS row and second byte.
std::array<char, 2> shift_jis(int row, int cell) {
    const int lead = (row - 1) / 2 + (row <= 62 ? 0x81 : 0xC1);
    const int trail = row % 2 == 0 ? cell + 0x7E : cell + 0x1F + (cell >= 0x60 ? 1 : 0);
    return {static_cast<char>(lead), static_cast<char>(trail)};
}

/// For each 16-bit character, its two-byte code or 0. Where NEC repeats a sign, JIS's place counts.
std::vector<CharacterCode> make_two_byte_codes() {
    iconv_t converter = iconv_open("UTF-16LE", "CP932");
    if (std::bit_cast<std::intptr_t>(converter) == -1) throw Error{"Japanese text needs iconv's CP932 converter"};
    std::vector<CharacterCode> codes(0x10000);
    for (int row = 92; row >= 1; --row) {
        for (int cell = 0x21; cell <= 0x7E; ++cell) {
            std::array bytes = shift_jis(row, cell);
            std::array<char, 2> unit{};
            char* from = bytes.data();
            char* to = unit.data();
            std::size_t from_left = 2;
            std::size_t to_left = 2;
            iconv(converter, &from, &from_left, &to, &to_left);
            if (to_left == 0) codes[std::bit_cast<std::uint16_t>(unit)] = two_byte_code(row, cell);
        }
    }
    iconv_close(converter);
    // A PC-98 cannot show JIS's box drawing in row 8, and has its own in row 12.
    for (int box = 0; box <= 0x4B; ++box) codes[0x2500 + box] = two_byte_code(12, 0x24 + box);
    return codes;
}

std::optional<CharacterCode> rom_code(char32_t character) {
    if (character >= U' ' && character <= U'~') return CharacterCode{low_word(character)};
    if (character >= U'｡' && character <= U'ﾟ') return CharacterCode{low_word(character - U'｡' + 0xA1)};
    if (character >= first_user_glyph && character < first_user_glyph + user_glyphs) {
        return user_glyph_code(static_cast<int>(character - first_user_glyph));
    }
    if (const auto suit = ank_suits.find(character); suit != std::u32string_view::npos) {
        return CharacterCode{low_word(0xE8 + suit)};
    }
    static const std::vector<CharacterCode> codes = make_two_byte_codes();
    if (character >= codes.size() || codes[character].raw == 0) return std::nullopt;
    return codes[character];
}

/// Takes one character off the front.
char32_t take_utf8(std::string_view& text) {
    const utf8::Character character = utf8::first(text).value_or(utf8::Character{not_utf8, 1});
    text.remove_prefix(character.bytes);
    return character.code;
}

/// The one character for a letter and a combining mark, in which macOS saves names and some editors save text.
std::optional<char32_t> combined(char32_t letter, char32_t mark) {
    constexpr std::u32string_view voiceable =
        U"かきくけこさしすせそたちつてとはひふへほゝカキクケコサシスセソタチツテトハヒフヘホヽ";
    constexpr std::u32string_view h_row = U"はひふへほハヒフヘホ";
    if (mark == U'\u3099' && letter == U'ウ') return U'ヴ';
    if (mark == U'\u3099' && voiceable.find(letter) != std::u32string_view::npos) return letter + 1;
    if (mark == U'\u309A' && h_row.find(letter) != std::u32string_view::npos) return letter + 2;
    return with_accent(letter, mark);
}

char32_t take_character(std::string_view& text) {
    const char32_t character = take_utf8(text);
    if (text.empty() || low_byte(text[0]) < 0x80) return character;
    std::string_view rest = text;
    const std::optional<char32_t> both = combined(character, take_utf8(rest));
    if (both) text = rest;
    return both.value_or(character);
}

/// A carriage return, a soft hyphen, a zero-width space, a variation selector or a byte order mark.
bool is_invisible(char32_t character) {
    return character == U'\r' || character == U'\u00AD' || character == U'\u200B' ||
           (character >= U'\uFE00' && character <= U'\uFE0F') || character == U'\uFEFF';
}

std::string complaint_about(char32_t character, std::string_view bytes) {
    if (character == not_utf8) return "this text is not UTF-8; save it as UTF-8, or name its encoding with --encoding";
    const bool printable = character >= 0xA0;
    return fmt::format("the font has no '{}' (U+{:04X}); {}", printable ? bytes : "?", std::uint32_t{character},
                       find_letter(character) ? "use another form of it, or give --font the ROM of a real PC-98"
                                              : "use a Japanese (code page 932) or Latin-1 character instead");
}

void narrow_quotes(Text& text) {
    const auto quote = [](const Letter& letter) { return curly_quotes.find(letter.character); };
    const auto is_quote = [&](const Letter& letter) { return quote(letter) != std::u32string_view::npos; };
    const auto is_japanese = [](const Letter& letter) { return letter.character >= 0x3000; };
    if (std::ranges::any_of(text, is_japanese)) return;
    for (Letter& letter : text) {
        if (is_quote(letter)) letter.code = {low_word(quote(letter) < 2 ? '\'' : '"')};
    }
}

}  // namespace

std::optional<Letter> find_letter(char32_t character) {
    if (character == U'\n') return Letter{character};
    char32_t usual = character;
    if (character < U' ' || character > U'~') {
        if (const std::optional<Letter> latin = find_latin(character)) return latin;
        if (const auto at = look_alikes.find(character); at % 2 == 0) usual = look_alikes[at + 1];
    }
    const std::optional<CharacterCode> code = rom_code(usual);
    return code ? std::optional{Letter{character, *code}} : std::nullopt;
}

bool font_has(char32_t character, const CharacterRom& rom) {
    const std::optional<Letter> letter = find_letter(character);
    if (!letter) return false;
    const CharacterCode code = letter->code;
    if (code.is_ank() || code.is_gaiji() || character == U'\u3000') return true;
    return rom.two_byte[code.row()][code.cell()] != std::array<Glyph, 2>{};
}

std::optional<MissingCharacter> first_missing(std::string_view utf8, const CharacterRom& rom) {
    for (std::string_view rest = utf8; !rest.empty();) {
        const std::size_t offset = utf8.size() - rest.size();
        const char32_t character = take_character(rest);
        if (is_invisible(character) || font_has(character, rom)) continue;
        return {{offset, complaint_about(character, utf8.substr(offset, utf8.size() - rest.size() - offset))}};
    }
    return std::nullopt;
}

Text spell(std::string_view utf8) {
    Text text;
    while (!utf8.empty()) {
        const std::string_view before = utf8;
        const char32_t character = take_character(utf8);
        if (is_invisible(character)) continue;
        const std::optional<Letter> letter = find_letter(character);
        if (!letter) throw Error{"{}", complaint_about(character, before.substr(0, before.size() - utf8.size()))};
        text.push_back(*letter);
    }
    narrow_quotes(text);
    return text;
}

}  // namespace flip98::graphics
