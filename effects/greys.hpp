#pragma once

#include <cstdint>
#include <vector>

#include "flip98/effects/palette_arithmetic.hpp"
#include "flip98/vram/picture.hpp"

namespace flip98 {

/// A greyscale picture of any size: a level from 0 (black) to 255 for each dot, row by row.
struct Greys {
    int width = 0;
    int height = 0;
    std::vector<std::uint8_t> levels;
};

inline Greys greys_of(const Picture& picture) {
    Greys greys{picture.width(), picture.height()};
    for (int y = 0; y < greys.height; ++y) {
        for (int x = 0; x < greys.width; ++x) {
            greys.levels.push_back(static_cast<std::uint8_t>(lightness(picture.colour_at(x, y)) * 17 / 100));
        }
    }
    return greys;
}

}  // namespace flip98
