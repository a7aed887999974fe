#pragma once

#include <span>
#include <vector>

#include "flip98/media/colour_rules.hpp"
#include "flip98/media/image.hpp"
#include "flip98/vram/picture.hpp"

namespace flip98 {

struct Reduction {
    Picture picture;
    /// How many of the 4096 colours the dots had before.
    int source_colours = 0;
    /// How many of those the palette has for them.
    int kept_colours = 0;
    bool dithered = false;

    bool lost_colours() const { return kept_colours < source_colours || dithered; }
};

/// The image at its own size in 16 of the 4096 colours, and exact if there is room for its own. An indexed image in few
/// colours keeps every index that it can; otherwise the colours go darkest first. Throws an Error if all entries are
/// reserved.
Reduction reduce_colours(const Image& image, const ColourRules& rules = {});

/// The same, with one palette for all. The first image is the one that keeps its indices.
std::vector<Reduction> reduce_together(std::span<const Image> images, const ColourRules& rules = {});

/// The image in the indices of a palette that is already on the screen.
inline Reduction map_to_palette(const Image& image, const Palette& palette) {
    return reduce_colours(image, ColourRules::imposing(palette));
}

}  // namespace flip98
