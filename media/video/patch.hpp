#pragma once

#include "flip98/media/video/colour_table.hpp"

namespace flip98 {

/// The dots of `after` within `area`. Those that `before` shows already are `see_through` if that promises to
/// pack better: it does in a dissolve, but in a scroll it would only punch holes at random into regular dithers.
Canvas see_through_patch(const Canvas& before, const Canvas& after, Rect area);

}  // namespace flip98
