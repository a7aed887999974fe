// What the palette effects have in common: the old picture's colours go away, the dots change, and the colours of
// the new one come back.
#pragma once

#include <functional>

#include "flip98/effects/flip.hpp"

namespace flip98 {

/// The palette of the old or the new picture (`half` is out or in) when it is `step` steps away from its own.
using PaletteRoute = std::function<Palette(const Picture& picture, Part half, int step)>;

/// `Part::out` stays at the far end, and `Part::in` begins there.
Effect there_and_back(Flip& flip, Part part, int steps, const PaletteRoute& route);

/// A way from a picture's palette to another.
struct Blend {
    std::string_view name;
    int steps;
    Palette (*at)(const Palette& own, const Palette& far, Part half, int step);
};

Parameter blend_parameter(std::string_view usual);
const Blend& chosen_blend(const Arguments& arguments);

}  // namespace flip98
