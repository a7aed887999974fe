#pragma once

#include <vector>

#include "flip98/vram/picture.hpp"

namespace flip98 {

/// A palette to set, and then the indices in which to draw a picture again.
struct Redraw {
    Palette palette;
    IndexMap indices;
};

/// How a picture that is seen in `now` gets its own indices where there is no page to flip to. Each redraw recolours
/// only entries that no dot has, unless none is left. There are none if it has its indices already.
std::vector<Redraw> redraws_to_own_indices(const Picture& picture, Redraw now, int entries);

}  // namespace flip98
