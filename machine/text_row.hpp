#pragma once

#include <array>
#include <cstdint>

#include "flip98/machine/chips.hpp"
#include "flip98/machine/frame.hpp"

namespace flip98 {

/// One row of text cells, decoded once and drawn a raster line at a time.
class TextRow {
public:
    static constexpr int columns = row_bytes;

    /// Takes the row that starts at `address`. It decodes again only if something that the row shows has changed.
    void fetch(const Chips& chips, WordAddress address, int blink_phase);

    /// No line of it has a lit dot.
    bool blank() const { return blank_; }
    DotRow lit_dots(const TextLine& line, const RowFormat& format) const;
    /// The blue, red and green bits of each dot's attribute.
    const std::array<DotRow, 3>& colours() const { return colours_; }

private:
    /// Everything that decoding depends on. It is compared as bytes, so it has no padding.
    struct Source {
        std::array<std::uint16_t, columns> codes;
        std::array<Attribute, columns> attributes;
        std::uint32_t glyph_revision;
        std::uint8_t cursor_column;  ///< Past the row if the cursor is not showing in it.
        DisplayModes modes;
        bool blink_hidden;
        bool one_dot_left;
    };

    void decode_glyphs(const CharacterGenerator& characters);
    void decode_attributes();
    int cell_step() const { return source_.modes.forty_columns() ? 2 : 1; }

    Source source_{.modes = {0}};  ///< No fetch has the display off, so the first one decodes.
    bool blank_ = true;
    std::array<Glyph, columns> glyphs_{};
    std::array<DotRow, Glyph{}.size()> glyph_lines_{};  ///< The same, as the beam takes them.
    DotRow reversed_{};
    DotRow cursor_{};
    DotRow underline_{};
    DotRow vertical_line_{};
    std::array<DotRow, 3> colours_{};
};

}  // namespace flip98
