#include "flip98/effects/graphics/text_layer.hpp"

#include "flip98/effects/graphics/canvas.hpp"
#include "flip98/effects/graphics/glyphs.hpp"

namespace flip98::graphics {
namespace {

constexpr Work row_of_cells{.registers = 8, .shifts = 1, .loads = 3, .jumps = 1};
constexpr Work one_cell{.registers = 6, .loads = 1, .jumps = 1};

constexpr int attributes_offset = 0x2000;
constexpr std::uint16_t right_half = 0x80;

/// A user glyph alone in a cell shows its left half, and two alike side by side show both, so both get the letter.
CharacterCode code_on_layer(const Screen& screen, const Letter& letter) {
    if (!letter.latin) return letter.code;
    WideGlyph glyph = read_glyph(screen, letter);
    for (std::uint16_t& line : glyph) line |= high_byte(line);
    define_user_glyph(screen, first_latin_glyph + *letter.latin, glyph);
    return user_glyph_code(first_latin_glyph + *letter.latin);
}

void append_cells(std::vector<std::uint8_t>& codes, CharacterCode code, int cells) {
    for (int cell = 0; cell < cells; ++cell) {
        codes.push_back(low_byte(code.raw | (cell > 0 ? right_half : 0)));
        codes.push_back(high_byte(code.raw));
    }
}

void write_row(Bus bus, Point at, std::span<const std::uint8_t> codes, CellStyle style) {
    const Address first = address::text + 2 * (at.y * whole_text_layer.width + at.x);
    bus.work(row_of_cells);
    bus.upload(first, codes);
    bus.fill(first + attributes_offset, static_cast<int>(codes.size() / 2), style.attribute());
}

}  // namespace

std::vector<std::uint8_t> cell_codes(const Screen& screen, std::span<const Letter> line) {
    std::vector<std::uint8_t> codes;
    for (const Letter& letter : line) append_cells(codes, code_on_layer(screen, letter), letter.cells());
    return codes;
}

void put_cells(const Screen& screen, std::span<const Letter> line, Point at, CellStyle style) {
    if (at.y < 0 || at.y >= whole_text_layer.height) return;
    for (; !line.empty() && at.x < 0; line = line.subspan(1)) at.x += line[0].cells();
    std::size_t fitting = 0;
    for (int end = at.x; fitting < line.size() && (end += line[fitting].cells()) <= whole_text_layer.width;) ++fitting;
    screen.bus().work(one_cell * static_cast<int>(fitting));
    if (fitting > 0) write_row(screen.bus(), at, cell_codes(screen, line.first(fitting)), style);
}

void fill_cells(const Screen& screen, Rect area, const Letter& letter, CellStyle style) {
    area = intersection(area, whole_text_layer);
    if (is_empty(area)) return;
    const CharacterCode code = code_on_layer(screen, letter);
    std::vector<std::uint8_t> codes;
    for (int left = area.width; left >= letter.cells(); left -= letter.cells())
        append_cells(codes, code, letter.cells());
    // An ordinary full-width character would spread into the cell beyond; a user glyph does not.
    if (area.width % letter.cells() != 0) append_cells(codes, code.is_paired() ? code : CharacterCode{' '}, 1);
    for (int y = area.y; y < area.y + area.height; ++y) write_row(screen.bus(), {area.x, y}, codes, style);
}

}  // namespace flip98::graphics
