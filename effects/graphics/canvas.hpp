// Where the graphics routines draw. All of them clip, give way between rows, and end with the chargers off and the
// shown page accessed. What they are given by reference must outlive them.
#pragma once

#include <algorithm>
#include <array>
#include <cstdint>
#include <span>

#include "flip98/effects/routines/row_mask.hpp"
#include "flip98/effects/routines/screen.hpp"

namespace flip98::graphics {

enum class Side : std::uint8_t { shown, hidden };

constexpr Rect widened_to_words(Rect area) {
    const int lead = area.x & (dots_per_word - 1);
    return {area.x - lead, area.y, divide_up(lead + area.width, dots_per_word) * dots_per_word, area.height};
}

/// A page of the screen and a clip rectangle. A Screen converts to its whole shown page.
struct Canvas {
    Canvas(Screen& of, Side side = Side::shown, Rect within = whole_screen) : screen{of}, page{side}, clip{within} {}

    Screen& screen;
    Side page;
    Rect clip;
    /// The dot of VRAM that counts as the top left, in the terms of `Screen::scroll_to`.
    Point origin;

    Bus bus() const { return screen.bus(); }
    Canvas within(Rect area) const;
    Canvas on(Side side) const;

    /// The part of a rectangle that would be drawn.
    Rect visible(Rect area) const { return intersection(area, intersection(clip, whole_screen)); }
    /// Counted from the start of a plane.
    int vram_dot(int x, int y) const { return (origin.y + y) % screen_height * screen_width + origin.x + x; }

    /// What every routine begins and ends with. Throws an Error if the machine lacks the page.
    void enter() const;
    void leave() const;
};

}  // namespace flip98::graphics
