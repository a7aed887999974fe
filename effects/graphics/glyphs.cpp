// Both routines stay in code access. Dot access, which a real machine needs outside vertical sync, would spoil the
// two-byte characters of the text layer on the lines that the beam draws meanwhile.
#include "flip98/effects/graphics/glyphs.hpp"

#include "flip98/base/error.hpp"
#include "flip98/effects/graphics/latin.hpp"

namespace flip98::graphics {
namespace {

/// From Shift-JIS to the generator's code.
constexpr Work code_conversion{.registers = 12, .shifts = 1, .loads = 2, .jumps = 3};
constexpr Work glyph_byte{.registers = 2, .stores = 1, .loops = 1};

std::uint8_t line_selector(Half half, int line) { return low_byte((half == Half::left ? 0x20 : 0x00) | line); }

void select_code(Bus bus, CharacterCode code) {
    bus.work(code_conversion);
    bus.out(port::glyph_code_high, high_byte(code.raw));
    bus.out(port::glyph_code_low, low_byte(code.raw));
}

/// The left byte of each line, then the right.
std::array<std::uint8_t, 2 * cell_height> read_window(Bus bus) {
    std::array<std::uint8_t, 2 * cell_height> bytes{};
    bus.download(address::glyph_window, bytes);
    return bytes;
}

Glyph read_half(Bus bus, Half half, bool by_window) {
    Glyph glyph{};
    if (by_window) {
        bus.out(port::glyph_line, line_selector(half, 0));
        const auto bytes = read_window(bus);
        for (int line = 0; line < cell_height; ++line) glyph[line] = bytes[2 * line + 1];
        return glyph;
    }
    bus.work(glyph_byte * cell_height);
    for (int line = 0; line < cell_height; ++line) {
        bus.out(port::glyph_line, line_selector(half, line));
        glyph[line] = bus.in(port::glyph_pattern);
    }
    return glyph;
}

}  // namespace

WideGlyph read_glyph(const Screen& screen, const Letter& letter) {
    WideGlyph glyph{};
    if (letter.code.raw == ' ' && !letter.latin) return glyph;
    const Bus bus = screen.bus();
    const bool by_window = screen.equipment().charger == Charger::egc;
    select_code(bus, letter.code);
    if (by_window && letter.code.is_full_width() && !letter.code.is_paired()) {
        const auto bytes = read_window(bus);
        for (int line = 0; line < cell_height; ++line) glyph[line] = make_word(bytes[2 * line + 1], bytes[2 * line]);
        return glyph;
    }
    Glyph left = read_half(bus, Half::left, by_window);
    if (letter.latin) left = latin_glyph(*letter.latin, left);
    const Glyph right = letter.code.is_full_width() ? read_half(bus, Half::right, by_window) : Glyph{};
    for (int line = 0; line < cell_height; ++line) glyph[line] = make_word(right[line], left[line]);
    return glyph;
}

void define_user_glyph(const Screen& screen, int number, const WideGlyph& glyph) {
    if (number < 0 || number >= user_glyphs) throw Error{"a user glyph is 0 to {}, not {}", user_glyphs - 1, number};
    const Bus bus = screen.bus();
    select_code(bus, user_glyph_code(number));
    bus.work(glyph_byte * (2 * cell_height));
    for (int line = 0; line < cell_height; ++line) {
        bus.out(port::glyph_line, line_selector(Half::left, line));
        bus.out(port::glyph_pattern, high_byte(glyph[line]));
        bus.out(port::glyph_line, line_selector(Half::right, line));
        bus.out(port::glyph_pattern, low_byte(glyph[line]));
    }
}

}  // namespace flip98::graphics
