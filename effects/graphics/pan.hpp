#pragma once

#include "flip98/effects/graphics/canvas.hpp"
#include "flip98/vram/picture.hpp"

namespace flip98::graphics {

/// The screen as a window on a larger picture. The GDC's start address does the moving, and VRAM is used as a ring:
/// what leaves at one edge is the memory that comes in at the other, so only that strip is drawn.
///
///     co_await pan.begin();
///     for (each frame) { co_await pan.scroll_to(view); co_await pan.draw_exposed(); }
///     co_await pan.settle(view);
///
/// A view is the picture's dot at the top left of the screen. One that would show more than the picture is an Error.
class Pan {
public:
    Pan(Screen& screen, const Picture& picture, Point view);

    void check(Point view) const;

    /// Draws the first view on the shown page.
    Effect begin();
    /// In the next blanking. Sideways the GDC moves by whole words, so it goes to the nearest 16 dots on this side.
    Effect scroll_to(Point view);
    /// What the scrolling has brought into view, or has otherwise left to be drawn.
    std::vector<Rect> exposed() const;
    /// From the top down, ahead of the beam.
    Effect draw_exposed();
    /// Ends with start address 0, by a flip to the hidden page, or a redraw in place if there is none.
    Effect settle(Point view);

    /// The shown page as it is scrolled.
    Canvas canvas() const;

private:
    Effect draw_view(Side side, Point view) const;

    Screen& screen_;
    const Picture& picture_;
    Point first_;
    Point scrolled_;
    Point drawn_;
};

}  // namespace flip98::graphics
