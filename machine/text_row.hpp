#pragma once

#include <array>
#include <cstdint>
#include <cstring>
#include <type_traits>

#include "flip98/machine/chips.hpp"
#include "flip98/machine/frame.hpp"

namespace flip98 {

/// Everything that the look of a row of text depends on.
struct TextCells {
    static constexpr int columns = row_bytes;

    /// The row that starts at `address`.
    static TextCells at(WordAddress address, const Chips& chips, int blink_phase);

    std::array<std::uint16_t, columns> codes;
    std::array<Attribute, columns> attributes;
    std::uint32_t glyph_revision;
    std::uint8_t cursor_column;  ///< Past the row if the cursor is not showing in it.
    DisplayModes modes;
    bool blink_hidden;
    bool one_dot_left;

    friend bool operator==(const TextCells& a, const TextCells& b) { return std::memcmp(&a, &b, sizeof a) == 0; }
};
static_assert(std::has_unique_object_representations_v<TextCells>);

/// One row of text cells, decoded once and drawn a raster line at a time.
class TextRow {
public:
    void decode(const TextCells& cells, const CharacterGenerator& characters);

    const TextCells& cells() const { return cells_; }
    /// No line of it has a lit dot.
    bool blank() const { return blank_; }
    DotRow lit_dots(const TextLine& line, const RowFormat& format) const {
        const DotRow dots = line.glyph_line >= 0 ? glyph_lines_[line.glyph_line] : DotRow{};
        return plain_ ? dots : adorned(dots, line, format);
    }
    /// The blue, red and green bits of each dot's attribute.
    const std::array<DotRow, 3>& colours() const { return colours_; }

private:
    static constexpr int columns = TextCells::columns;

    std::array<Glyph, columns> decode_glyphs(const CharacterGenerator& characters);
    void decode_attributes();
    DotRow adorned(DotRow dots, const TextLine& line, const RowFormat& format) const;
    int cell_step() const { return cells_.modes.forty_columns() ? 2 : 1; }

    TextCells cells_{.modes = {0}};  ///< With the display off no row is fetched, so this equals none.
    bool blank_ = true;
    bool plain_ = true;  ///< It shows its glyphs as they are.
    alignas(16) std::array<DotRow, Glyph{}.size()> glyph_lines_{};
    std::array<DotRow, 3> colours_{};
    DotRow reversed_{};
    DotRow cursor_{};
    DotRow underline_{};
    DotRow vertical_line_{};
};

}  // namespace flip98
