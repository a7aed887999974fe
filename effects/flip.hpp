#pragma once

#include "flip98/effects/arguments.hpp"
#include "flip98/effects/definition.hpp"
#include "flip98/effects/effect.hpp"
#include "flip98/effects/pace.hpp"
#include "flip98/effects/palette_plan.hpp"
#include "flip98/effects/routines/drawing.hpp"
#include "flip98/effects/routines/screen.hpp"

namespace flip98 {

/// One run of an effect: what it works with, and the beginning and end that transitions have in common.
class Flip {
public:
    /// The old picture is what the front page holds. Both are screen-sized, and as the machine can hold them.
    Flip(Screen& on, const Arguments& given, Picture old_picture, Picture new_picture);

    Screen& screen;
    const Arguments& arguments;
    Pace pace;

    /// Both are in the indices that they have on screen while the effect runs.
    const Picture& old_picture() const { return old_; }
    const Picture& new_picture() const { return new_; }

    /// Puts the new picture on the back page, ready for `finish`.
    Effect begin();
    /// `begin`, and then gives the new picture indices under which it can share the palette with the old one.
    Effect begin_mixing();
    /// Swaps two indices of `new_picture()`, with their colours.
    void exchange_new_indices(int first, int second);

    /// For an effect that will end scrolled. A one-page machine must then draw it all again, within `speed`.
    void leave_time_to_redraw();
    /// For an effect whose first step hides all of the old picture, after which a morph would only tint the new one.
    void morph_at_once();

    /// Waits until the beat is due, and moves a morphing palette along.
    Effect wait_for(Beat beat);

    /// Once the effect has drawn `new_picture()`, gives it its own indices and palette, and start address 0.
    Effect finish();
    /// The same when the effect has not drawn it.
    Effect cut();

private:
    Effect end(bool drawn);

    Picture old_;
    Picture new_;
    Picture target_;
    std::optional<PalettePlan> plan_;
    bool redraws_ = false;
};

}  // namespace flip98
