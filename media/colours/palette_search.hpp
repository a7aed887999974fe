#pragma once

#include <vector>

#include "flip98/media/colours/shades.hpp"

namespace flip98::reducing {

/// `given`, followed by up to `count` more of the 4096 colours, so that each shade is near one of them.
std::vector<Rgb444> colours_near(const std::vector<Shade>& shades, std::vector<Rgb444> given, int count);

/// The same, so that each shade is near a mixture of them. Those lie further out: no mixture is more vivid than its
/// parts.
std::vector<Rgb444> colours_to_mix(const std::vector<Shade>& shades, std::vector<Rgb444> given, int count);

}  // namespace flip98::reducing
