#pragma once

#include <span>
#include <vector>

#include "flip98/media/colours/shades.hpp"

// Screenshots and pixel art, whose colours are each meant exactly.
namespace flip98::reducing {

/// Sixteen for graphics and eight for text.
constexpr std::size_t most_screenshot_colours = 24;

constexpr bool is_text_colour(Rgb444 colour) { return colour == digital_colour(nearest_digital(colour)); }

/// `given`, followed by the `count` of the other shades that would be missed most. Each shade is one of the 4096.
std::vector<Rgb444> colours_to_keep(std::span<const Shade> shades, const std::vector<Rgb444>& given, int count);

}  // namespace flip98::reducing
