#pragma once

#include <span>
#include <vector>

#include "flip98/vram/colour.hpp"

namespace flip98 {

struct ColourUse {
    Rgb444 colour;
    int dots = 0;
};

/// Whether black must be among the colours of a picture that has too many.
enum class KeepBlack : bool { no, yes };

/// At most 16 different colours to stand for these different ones, darkest first. Up to 16 stand for themselves.
std::vector<Rgb444> choose_colours(std::vector<ColourUse> uses, KeepBlack keep_black);

/// The position of the first candidate that no other is nearer than.
int nearest_colour(std::span<const Rgb444> candidates, Rgb444 colour);

}  // namespace flip98
