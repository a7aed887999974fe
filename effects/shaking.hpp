// The two ways to shake what is on screen. Both jolt on every frame, and end where they began.
#pragma once

#include "flip98/effects/flip.hpp"

namespace flip98 {

std::vector<Parameter> shaking_parameters(int size, Axes axes);

/// The EGC shake, of the flip's area.
Effect shake_by_copies(Flip& flip, const Picture& shown);
/// The GDC shake. The GDC cannot move less than the whole screen, so a smaller area is shaken by copies.
Effect shake_by_scrolling(Flip& flip, const Picture& shown);

}  // namespace flip98
