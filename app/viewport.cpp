#include "flip98/app/viewport.hpp"

#include <algorithm>

#include "flip98/base/bits.hpp"

namespace flip98 {

Viewport viewport_for(int width, int height, bool fill) {
    // Sizes go in steps of 8 by 5, so that the shape is exactly 16:10.
    constexpr int steps_per_factor = screen_width / 8;
    int steps = std::max(1, std::min(width / 8, height / 5));
    if (!fill && steps >= steps_per_factor) steps -= steps % steps_per_factor;
    return {{(width - 8 * steps) / 2, (height - 5 * steps) / 2, 8 * steps, 5 * steps},
            divide_up(steps, steps_per_factor)};
}

}  // namespace flip98
