#pragma once

#include <deque>
#include <vector>

#include "flip98/effects/graphics/cels.hpp"
#include "flip98/effects/graphics/text.hpp"

namespace flip98::graphics {

struct RollLine {
    Text text;
    TextStyle style;
};

/// Text that rises through a window, over the picture that is there, from its bottom until the last line has left.
/// With two pages that start alike, each step is drawn on the hidden one, which is then flipped in:
///
///     co_await roll.begin(hidden);
///     while (!roll.done()) { co_await roll.draw_next(hidden); co_await bus.vsync(Frames{4}); screen.swap_pages(); }
///     co_await roll.draw_next(hidden);  // Clears the other page too.
class StaffRoll {
public:
    /// It rises by `step` lines at a time, and is drawn on `pages` pages in turn.
    StaffRoll(const Screen& screen, Rect window, std::vector<RollLine> lines, int step, int pages);

    /// Keeps the window's picture in main memory.
    Effect begin(Canvas canvas) { return background_.save(canvas, window_); }
    /// Puts the picture back under the lines that this page has, and draws them higher.
    Effect draw_next(Canvas canvas);
    bool done() const { return risen_ >= distance_; }

private:
    void take_lines_in_view();

    const Screen& screen_;
    Rect window_;
    std::vector<RollLine> lines_;
    int step_;
    int lag_;
    int distance_;
    int risen_ = 0;
    SavedArea background_;

    std::size_t next_line_ = 0;
    int next_top_;
    /// Those in the window or only just past it, at their places before any rising.
    std::deque<Lettering> in_view_;
};

}  // namespace flip98::graphics
