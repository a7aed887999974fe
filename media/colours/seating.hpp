#pragma once

#include <vector>

#include "flip98/media/colour_rules.hpp"
#include "flip98/media/colours/tiles.hpp"

namespace flip98::reducing {

/// What an entry holds in the picture as it comes.
struct Home {
    std::optional<Rgb444> colour;
    int dots = 0;
};

using Homes = std::array<Home, palette_size>;

struct Seating {
    Palette palette{};
    /// One entry for each of the colours.
    std::vector<Ink> inks;
};

/// Gives each colour an index: a fixed entry or a home that has it already, or else, darkest first, the free entry
/// where it displaces the fewest dots. There must be room for all.
Seating seated(std::vector<Rgb444> colours, Homes homes, const ColourRules& rules);

}  // namespace flip98::reducing
