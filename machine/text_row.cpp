#include "flip98/machine/text_row.hpp"

#include <algorithm>
#include <cstring>

namespace flip98 {
namespace {

constexpr std::uint8_t all_if(bool set) { return set ? 0xFF : 0x00; }

/// Bits 0 to 3 are the left blocks from the top down, and bits 4 to 7 the right ones.
Glyph semigraphics(std::uint8_t code) {
    Glyph glyph{};
    for (int line = 0; line < 16; ++line) {
        glyph[line] = low_byte((bit(code, line / 4) ? 0xF0 : 0) | (bit(code, 4 + line / 4) ? 0x0F : 0));
    }
    return glyph;
}

/// Spreads each even cell's dots over that cell and the next.
void double_width(DotRow& dots) {
    static constexpr std::array<std::uint8_t, 16> doubled{0x00, 0x03, 0x0C, 0x0F, 0x30, 0x33, 0x3C, 0x3F,
                                                          0xC0, 0xC3, 0xCC, 0xCF, 0xF0, 0xF3, 0xFC, 0xFF};
    for (int cell = 0; cell < TextCells::columns; cell += 2) {
        dots[cell + 1] = doubled[dots[cell] & 15];
        dots[cell] = doubled[dots[cell] >> 4];
    }
}

void shift_left(DotRow& dots, std::uint8_t beyond) {
    for (int cell = 0; cell < TextCells::columns; ++cell) {
        dots[cell] = low_byte(dots[cell] << 1 | (cell + 1 < TextCells::columns ? dots[cell + 1] : beyond) >> 7);
    }
}

template <typename Cells, typename Row>
void copy_wrapping(const Cells& cells, int first, Row& row) {
    if (first + TextCells::columns <= TextMemory::cells) {
        std::memcpy(row.data(), &cells[first], sizeof row);
        return;
    }
    for (int cell = 0; cell < TextCells::columns; ++cell) row[cell] = cells[(first + cell) % TextMemory::cells];
}

}  // namespace

TextCells TextCells::at(WordAddress address, const Chips& chips, int blink_phase) {
    const RowFormat& format = chips.text_gdc.row_format();
    const bool cursor_lit = format.cursor_shown() && (format.cursor_steady() || blink_phase % 2 == 1);
    const int cursor_column = (chips.text_gdc.cursor().value - address.value) & (TextMemory::cells - 1);

    TextCells cells;
    copy_wrapping(chips.text.codes, address.value % TextMemory::cells, cells.codes);
    copy_wrapping(chips.text.attributes, address.value % TextMemory::cells, cells.attributes);
    cells.glyph_revision = chips.characters.revision();
    cells.cursor_column = low_byte(cursor_lit ? std::min(cursor_column, columns) : columns);
    cells.modes = chips.modes;
    cells.blink_hidden = blink_phase == 0;
    cells.one_dot_left = chips.extended_modes.text_one_dot_left;
    return cells;
}

void TextRow::decode(const TextCells& cells, const CharacterGenerator& characters) {
    cells_ = cells;
    const std::array glyphs = decode_glyphs(characters);
    decode_attributes();

    for (int cell = 0; cell < columns; ++cell) {
#pragma GCC unroll 16
        for (std::size_t line = 0; line < glyph_lines_.size(); ++line) glyph_lines_[line][cell] = glyphs[cell][line];
    }

    std::uint64_t any_dot = 0;
    for (const Glyph& glyph : glyphs) any_dot |= load<std::uint64_t>(glyph.data()) | load<std::uint64_t>(&glyph[8]);
    std::uint8_t any_mark = 0;
    for (int cell = 0; cell < columns; ++cell) {
        any_mark |= low_byte(reversed_[cell] | cursor_[cell] | underline_[cell] | vertical_line_[cell]);
    }
    blank_ = any_dot == 0 && any_mark == 0;
    plain_ = any_mark == 0 && cell_step() == 1 && !cells_.one_dot_left;
}

std::array<Glyph, TextRow::columns> TextRow::decode_glyphs(const CharacterGenerator& characters) {
    std::array<Glyph, columns> glyphs{};
    const DisplayModes modes = cells_.modes;
    const int step = cell_step();
    cursor_ = {};
    CharacterCode left_half{};  // What the cell before began, if it was full-width.
    for (int cell = 0; cell < columns; cell += step) {
        const Attribute attribute = cells_.attributes[cell];
        const CharacterCode code{low_word(cells_.codes[cell] & (modes.glyph_dot_access() ? 0x00FF : 0xFFFF))};
        const bool is_right_half = !left_half.is_ank() && (!left_half.is_paired() || left_half.pairs_with(code));

        Glyph& glyph = glyphs[cell];
        if (is_right_half) {
            glyph = characters.two_byte(left_half, Half::right);
        } else if (!code.is_ank()) {
            glyph = characters.two_byte(code, Half::left);
        } else if (modes.semigraphics() && attribute.line_or_blocks()) {
            glyph = semigraphics(low_byte(code.raw));
        } else {
            glyph = characters.ank(low_byte(code.raw), modes.small_font());
        }
        if (!attribute.shown() || (attribute.blinks() && cells_.blink_hidden)) glyph = {};
        if (cells_.cursor_column == cell || (is_right_half && cells_.cursor_column == cell - step))
            cursor_[cell] = 0xFF;
        left_half = !is_right_half && code.is_full_width() ? code : CharacterCode{};
    }
    return glyphs;
}

void TextRow::decode_attributes() {
    const std::array<Attribute, columns> attributes = cells_.attributes;
    const std::uint8_t line_dot = cells_.modes.semigraphics() ? 0x00 : 0x08;
    const int step = cell_step();
    for (int cell = 0; cell < columns; ++cell) {
        reversed_[cell] = all_if(attributes[cell].reversed());
        vertical_line_[cell] = all_if(attributes[cell].line_or_blocks()) & line_dot;
        underline_[cell] = all_if(attributes[cell].underlined()) & 0x0F;
    }
    // The underline runs four dots late, into the next cell.
    for (int cell = step; cell < columns; ++cell)
        underline_[cell] |= low_byte(all_if(attributes[cell - step].underlined()) & 0xF0);
    for (int gun = 0; gun < 3; ++gun) {
        const std::uint8_t gun_bit = low_byte(1 << gun);
        for (int cell = 0; cell < columns; ++cell)
            colours_[gun][cell] = all_if((attributes[cell].colour() & gun_bit) != 0);
        if (step == 2) double_width(colours_[gun]);
        if (cells_.one_dot_left) shift_left(colours_[gun], colours_[gun].back());
    }
}

DotRow TextRow::adorned(DotRow dots, const TextLine& line, const RowFormat& format) const {
    const std::uint8_t on_cursor = all_if(format.cursor_covers(line.line_in_row));
    const std::uint8_t on_underline = all_if(line.is_last);
    for (int cell = 0; cell < columns; ++cell) {
        dots[cell] = low_byte((dots[cell] ^ reversed_[cell] ^ (cursor_[cell] & on_cursor)) |
                              (underline_[cell] & on_underline) | vertical_line_[cell]);
    }
    if (cell_step() == 2) double_width(dots);
    if (cells_.one_dot_left) shift_left(dots, 0);
    return dots;
}

}  // namespace flip98
