// The text layer: 80x25 cells in front of the graphics, in eight fixed colours. Rectangles and points count cells.
#pragma once

#include <span>

#include "flip98/effects/graphics/letters.hpp"
#include "flip98/effects/routines/screen.hpp"

namespace flip98::graphics {

constexpr Rect whole_text_layer{0, 0, screen_width / cell_width, screen_height / cell_height};

/// The Latin letters that the ROM lacks are shown as the user glyphs from this one on.
constexpr int first_latin_glyph = 128;

struct CellStyle {
    int colour = 7;  ///< Blue is 1, red 2 and green 4.
    bool reverse = false;
    bool blink = false;
    bool underline = false;

    constexpr std::uint8_t attribute() const {
        return low_byte((colour & 7) << 5 | (underline ? 8 : 0) | (reverse ? 4 : 0) | (blink ? 2 : 0) | 1);
    }
};

/// The two bytes of each cell. Latin letters that the ROM lacks are made user glyphs on the way.
std::vector<std::uint8_t> cell_codes(const Screen& screen, std::span<const Letter> line);

/// One line. Letters that are not wholly on the screen are left out.
void put_cells(const Screen& screen, std::span<const Letter> line, Point at, CellStyle style);

/// One letter all over. A reversed space hides the graphics, and a plain one clears.
void fill_cells(const Screen& screen, Rect area, const Letter& letter, CellStyle style);

}  // namespace flip98::graphics
