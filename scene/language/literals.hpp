// Values as a script spells them. Each takes folded text, and gives nothing if it is not one.
#pragma once

#include <cstdint>
#include <optional>
#include <string_view>

#include "flip98/effects/values.hpp"
#include "flip98/gdc/raster.hpp"

namespace flip98::language {

/// In picoseconds. `bare` is the unit of a number that has none; 0 needs none.
std::optional<std::int64_t> duration_literal(std::string_view text, Duration bare);

/// As 0xRGB.
std::optional<std::int64_t> colour_literal(std::string_view text);

}  // namespace flip98::language
