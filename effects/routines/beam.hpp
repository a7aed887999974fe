#pragma once

#include "flip98/effects/routines/screen.hpp"

namespace flip98 {

/// Changes the shown page and the palette while the beam draws one frame. The PC-98 has no line interrupt, so the CPU
/// counts lines and does nothing else meanwhile. Make one in blanking, and `finish` it before the next wait.
class BeamFollower {
public:
    explicit BeamFollower(const Screen& screen)
        : screen_{screen}, top_{Beam{}.next_after(screen.bus().now())}, palette_{screen.palette()} {}

    /// Lines come in order from the top. A slow machine may get there late.
    void show_from(int line, bool back_page, const Palette& palette) {
        if (back_page == back_page_ && palette == palette_) return;
        const Bus bus = screen_.bus();
        if (line > 0 && bus.now() < top_ + Lines{line}) bus.block(bus.line(line));
        if (back_page != back_page_) screen_.show_back_page(back_page);
        if (palette != palette_) screen_.show_colours(palette_, palette);
        back_page_ = back_page;
        palette_ = palette;
    }

    void finish() { show_from(screen_height, false, screen_.palette()); }

private:
    const Screen& screen_;
    Time top_;
    Palette palette_;
    bool back_page_ = false;
};

}  // namespace flip98
