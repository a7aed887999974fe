#pragma once

#include <cstdint>
#include <string_view>
#include <vector>

#include "flip98/media/reduce.hpp"

namespace flip98 {

/// How a picture of another size becomes 640x400. What it leaves of the screen is black.
enum class Fit : std::uint8_t {
    automatic,  ///< Exact where it can be, and at its stored place; otherwise shrunk. Cuts only flat border.
    centre,     ///< At its own size, cutting what overhangs.
    crop,       ///< Scaled to fill the screen in its own shape, cutting what overhangs.
    contain,    ///< Scaled to the largest size, in its own shape, that shows all of it.
    stretch,    ///< Scaled to the screen's shape.
};

/// Throws an Error that lists the names if this is none of them.
Fit parse_fit(std::string_view name);
std::vector<std::string_view> fit_names();

/// The picture's dots keep their indices and colours.
Picture fit_to_screen(const Picture& picture, Fit fit = Fit::automatic);

/// Scales first and reduces the colours afterwards, so those counted are the ones of the scaled image.
Reduction fit_to_screen(const Image& image, Fit fit = Fit::automatic, const ColourRules& rules = {});

enum class ScreenLines : std::uint16_t { half = screen_height / 2, all = screen_height };

/// The same, with one palette for all, and on request for a screen of 640x200.
std::vector<Reduction> fit_together(std::span<const Image> images, Fit fit, ColourRules rules,
                                    ScreenLines lines = ScreenLines::all);

/// Whether `Fit::automatic` can show it without shrinking it.
bool fits_exactly(const Image& image);

}  // namespace flip98
