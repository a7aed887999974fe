// Rectangles, and the four ways in which something can cross one.
#pragma once

#include <algorithm>
#include <array>
#include <cstdint>

#include "flip98/vram/geometry.hpp"

namespace flip98 {

constexpr bool covers_screen(Rect area) { return area.width == screen_width && area.height == screen_height; }
constexpr Rect moved(Rect area, Point by) { return {area.x + by.x, area.y + by.y, area.width, area.height}; }

/// What is left of `area` around `hole`: above, left, right and below. Some may be empty.
constexpr std::array<Rect, 4> around(Rect area, Rect hole) {
    hole = intersection(area, hole);
    if (is_empty(hole)) return {area};
    const int right = hole.x + hole.width;
    const int bottom = hole.y + hole.height;
    return {{{area.x, area.y, area.width, hole.y - area.y},
             {area.x, hole.y, hole.x - area.x, hole.height},
             {right, hole.y, area.x + area.width - right, hole.height},
             {area.x, bottom, area.width, area.y + area.height - bottom}}};
}

/// Which way something travels.
enum class Heading : std::uint8_t { down, up, right, left };

constexpr bool is_vertical(Heading heading) { return heading == Heading::down || heading == Heading::up; }
constexpr bool is_backward(Heading heading) { return heading == Heading::up || heading == Heading::left; }
constexpr Heading opposite(Heading heading) { return static_cast<Heading>(static_cast<int>(heading) ^ 1); }
/// Right for a vertical heading, and down for a horizontal one.
constexpr Heading crosswise(Heading heading) { return is_vertical(heading) ? Heading::right : Heading::down; }

constexpr int length_of(Rect area, Heading heading) { return is_vertical(heading) ? area.height : area.width; }

constexpr Point travelled(Heading heading, int dots) {
    if (is_backward(heading)) dots = -dots;
    return is_vertical(heading) ? Point{0, dots} : Point{dots, 0};
}

/// The part of an area that lies from `from` up to `to` dots along the way.
constexpr Rect strip_of(Rect area, Heading heading, int from, int to) {
    const int length = length_of(area, heading);
    from = std::clamp(from, 0, length);
    to = std::clamp(to, from, length);
    const int start = is_backward(heading) ? length - to : from;
    if (is_vertical(heading)) return {area.x, area.y + start, area.width, to - from};
    return {area.x + start, area.y, to - from, area.height};
}

/// Along which axes something acts.
enum class Axes : std::uint8_t { vertical, horizontal, both };

/// An area shrunk about its middle to `part` of `whole` of its size.
constexpr Rect scaled(Rect area, Axes axes, int part, int whole) {
    const int width = axes == Axes::vertical ? area.width : (area.width * part + whole - 1) / whole;
    const int height = axes == Axes::horizontal ? area.height : (area.height * part + whole - 1) / whole;
    return {area.x + (area.width - width) / 2, area.y + (area.height - height) / 2, width, height};
}

}  // namespace flip98
