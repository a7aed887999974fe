#pragma once

#include <vector>

#include "flip98/effects/graphics/text.hpp"

namespace flip98::graphics {

struct RollLine {
    Text text;
    TextStyle style;
};

struct RollPace {
    int lines = 2;
    Frames per_step{4};
};

/// Text rises through the canvas's clip rectangle, over the picture that is there, from its bottom until the last line
/// has left. Each step is drawn on the hidden page, which starts as a copy of the shown one, and then flipped in.
/// A machine with one page draws in place.
Effect staff_roll(Canvas window, std::vector<RollLine> lines, RollPace pace);

}  // namespace flip98::graphics
