#include "flip98/app/viewport.hpp"

#include <algorithm>
#include <numeric>

#include "flip98/base/bits.hpp"

namespace flip98 {

Viewport viewport_for(Size picture, Size window, bool fill) {
    // Sizes go in steps that keep the shape exactly, which for one frame are 8 by 5, unless those would be coarse.
    constexpr int fewest_steps = 80;
    const int exact_steps = std::gcd(picture.width, picture.height);
    const int steps_per_factor = exact_steps >= fewest_steps ? exact_steps : picture.height;
    int steps = std::max(1, std::min(window.width * steps_per_factor / picture.width,
                                     window.height * steps_per_factor / picture.height));
    if (!fill && steps >= steps_per_factor) steps -= steps % steps_per_factor;
    const Size shown{picture.width * steps / steps_per_factor, picture.height * steps / steps_per_factor};
    return {{(window.width - shown.width) / 2, (window.height - shown.height) / 2, shown.width, shown.height},
            divide_up(steps, steps_per_factor),
            steps % steps_per_factor != 0};
}

}  // namespace flip98
