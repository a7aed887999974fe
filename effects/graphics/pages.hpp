// From one page to the other, and the graphics GDC's 200-line mode.
#pragma once

#include "flip98/effects/graphics/canvas.hpp"
#include "flip98/effects/graphics/stencil.hpp"

namespace flip98::graphics {

/// Fills the canvas's clip rectangle from the same place on the other page. With the EGC a meshed copy switches pages
/// twice for each word; any other goes through main memory a row at a time.
Effect copy_page(Canvas to, Mesh mesh = {});

enum class LineMode : std::uint8_t {
    lines_400,
    lines_200,          ///< Rows 0 to 199, each shown twice.
    lines_200_striped,  ///< The same with the second showing black, as the BIOS sets it.
};

/// In the next blanking. The text layer keeps its 400 lines.
Effect set_line_mode(Screen& screen, LineMode mode);

}  // namespace flip98::graphics
