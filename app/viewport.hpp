#pragma once

#include "flip98/media/video/canvas.hpp"

namespace flip98 {

/// Where the frame goes in a window. Dots are always square.
struct Viewport {
    Rect area;
    /// The frame is enlarged by this whole factor. If that is larger than `area`, it is then smoothed down.
    int factor = 1;
    bool smoothed = false;
};

/// The largest whole factor that fits or, with `fill` or in a window too small for that, the largest size of all.
Viewport viewport_for(Size picture, Size window, bool fill);

}  // namespace flip98
