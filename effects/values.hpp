// Numbers, durations and colours as users type them. Each parser takes folded text, and gives nothing if it is wrong.
#pragma once

#include <cstdint>
#include <optional>
#include <string_view>
#include <vector>

#include "flip98/gdc/raster.hpp"
#include "flip98/vram/colour.hpp"
#include "flip98/vram/geometry.hpp"

namespace flip98 {

/// Decimal, hexadecimal as 0xa8 or 0a8h, or binary after 0b.
std::optional<std::int64_t> parse_integer(std::string_view text);

/// f, s or ms.
std::optional<Duration> unit_named(std::string_view text);

constexpr std::chrono::milliseconds shortest_duration{1};
constexpr std::chrono::seconds longest_duration{600};

/// Seconds (1.5 or 1.5s), milliseconds (750ms) or frames (34f), within the limits above.
std::optional<Duration> parse_duration(std::string_view text);

/// A name, #rgb, or #rrggbb, of which each level is the top four bits.
std::optional<Rgb444> parse_colour(std::string_view text);

/// x,y,width,height, of at least one dot and within the screen.
std::optional<Rect> parse_rectangle(std::string_view text);

/// The digital colours in their order, then grey.
constexpr std::array<std::string_view, 9> colour_names{"black", "blue",   "red",   "magenta", "green",
                                                       "cyan",  "yellow", "white", "grey"};

}  // namespace flip98
