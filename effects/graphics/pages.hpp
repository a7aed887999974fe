// From one page to the other.
#pragma once

#include "flip98/effects/graphics/canvas.hpp"
#include "flip98/effects/graphics/stencil.hpp"

namespace flip98::graphics {

/// Fills the canvas's clip rectangle from the same place on the other page. With the EGC a meshed copy switches pages
/// twice for each word; any other goes through main memory a row at a time.
Effect copy_page(Canvas to, Mesh mesh = {});

}  // namespace flip98::graphics
