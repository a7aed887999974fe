#pragma once

#include "flip98/media/colour_rules.hpp"
#include "flip98/media/image.hpp"
#include "flip98/media/palette_choice.hpp"
#include "flip98/vram/picture.hpp"

namespace flip98 {

struct Reduction {
    Picture picture;
    /// How many of the 4096 colours the dots had before.
    int source_colours = 0;
    /// How many of those the picture's palette offers it.
    int kept_colours = 0;

    bool lost_colours() const { return kept_colours < source_colours; }
};

/// The image at its own size in 16 of the 4096 colours: exact if it has no more than that, and never dithered.
/// An indexed image keeps every index that it can. A true-colour one gets its colours darkest first.
Reduction reduce_colours(const Image& image, const ColourRules& rules = {});

/// The image in the indices of a palette that is already on the screen.
inline Reduction map_to_palette(const Image& image, const Palette& palette) {
    return reduce_colours(image, ColourRules::imposing(palette));
}

}  // namespace flip98
