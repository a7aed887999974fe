// The character generator, as the CPU reaches it.
#pragma once

#include <array>
#include <cstdint>

#include "flip98/effects/graphics/letters.hpp"
#include "flip98/effects/routines/screen.hpp"

namespace flip98::graphics {

/// Sixteen lines of sixteen dots, leftmost in bit 15. A half-width letter has the upper bytes.
using WideGlyph = std::array<std::uint16_t, cell_height>;

/// Through the window of an EGC machine, or else a byte at a time through the ports.
WideGlyph read_glyph(const Screen& screen, const Letter& letter);

/// Every cell that shows this user glyph changes with it.
void define_user_glyph(const Screen& screen, int number, const WideGlyph& glyph);

}  // namespace flip98::graphics
