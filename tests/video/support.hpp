#pragma once

#include "flip98/base/files.hpp"
#include "flip98/media/video/canvas.hpp"
#include "support/frames.hpp"

namespace flip98::test {

inline Pixels pixels_of(const Canvas& canvas) {
    Pixels pixels(canvas.dots().size());
    canvas.to_rgba({reinterpret_cast<std::uint8_t*>(pixels.data()), 4 * pixels.size()}, 4 * canvas.width());
    return pixels;
}

/// Noise with text on every other line, and a palette change every so often.
inline Frame random_frame(Random& random) {
    Frame frame;
    for (int y = 0; y < 400; ++y) {
        for (DotRow& plane : frame.line(y).planes) std::ranges::copy(random.bytes(80), plane.begin());
        frame.line(y).has_fixed_colours = y % 2 == 0;
        if (y != 0 && random.between(0, 50) != 0) continue;
        Palette palette;
        for (Rgb444& colour : palette) colour = colour_of(low_word(random.between(0, 4095)));
        frame.use_palette(y, palette);
    }
    return frame;
}

}  // namespace flip98::test
