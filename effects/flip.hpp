#pragma once

#include "flip98/effects/arguments.hpp"
#include "flip98/effects/definition.hpp"
#include "flip98/effects/effect.hpp"
#include "flip98/effects/pace.hpp"
#include "flip98/effects/palette_plan.hpp"
#include "flip98/effects/parameters.hpp"
#include "flip98/effects/redraws.hpp"
#include "flip98/effects/routines/drawing.hpp"
#include "flip98/effects/routines/screen.hpp"

namespace flip98 {

/// Whether an effect so set changes only a rectangle, and leaves the palette to what is around it.
bool is_inset(const Arguments& arguments);

/// One run of an effect: what it works with, and the beginning and end that transitions have in common.
class Flip {
public:
    /// The old picture is what the front page holds. Both are screen-sized, and as the machine can hold them.
    Flip(Screen& on, const Arguments& given, Picture old_picture, Picture new_picture);

    Screen& screen;
    const Arguments& arguments;
    /// Eased, if the effect declares `ease_parameter()`.
    Pace pace;
    /// The whole screen, unless it declares `rect_parameter()`. Outside it the new picture is the old one, and
    /// neither the beginning nor the end touches VRAM there.
    const Rect area;

    /// Both are in the indices that they have on screen while the effect runs.
    const Picture& old_picture() const { return old_; }
    const Picture& new_picture() const { return new_; }

    /// Puts the new picture on the back page, ready for `finish`.
    Effect begin();
    /// `begin`, and then gives the new picture indices under which it can share the palette with the old one.
    Effect begin_mixing();
    /// The same for an effect that shows both pages. The back page gets `new_picture()`, or else `old_picture()`.
    Effect begin_mixing_pages(bool new_behind);
    /// For an effect that draws the whole new picture on the back page itself.
    void end_by_page_flip() { in_place_ = false; }
    /// Swaps two indices of `new_picture()`, with their colours.
    void exchange_new_indices(int first, int second);

    /// For an effect that will end scrolled. A one-page machine must then draw it all again, within `speed`.
    void leave_time_to_redraw();
    /// For an effect whose first step hides all of the old picture, after which a morph would only tint the new one.
    void morph_at_once();

    /// The pace of one half of an effect: all of it, if that half is all that is `played`.
    Pace pace_of(Part half, Part played) const {
        if (played != Part::both) return pace;
        return half == Part::out ? pace.first_half() : pace.second_half();
    }
    /// Waits until the beat is due, and moves a morphing palette along.
    Effect wait_for(Beat beat);
    /// The same for one half of an effect, which takes the morph half of its way.
    Effect wait_for(Beat beat, Part half);

    /// Once the effect has drawn `new_picture()`, gives it its own indices and palette, and start address 0.
    Effect finish();
    /// The same when the effect has not drawn it.
    Effect cut();
    /// The same while something hides the screen, which is quicker on a machine with one page.
    Effect cut_unseen();

    // For effects that never show both pictures, and so need no VRAM work if only the palette differs.

    /// If the new picture is of one colour, it becomes the old one's dots with every entry in that colour.
    void keep_dots_if_flat();
    /// `begin`, if the dots differ.
    Effect begin_if_needed();
    /// Then, in blanking, shows the new dots in this palette. No `finish` follows.
    Effect change_dots(Palette palette);
    /// The same in its own palette, and in full view.
    Effect change_picture();
    /// In blanking, because a write in mid-frame would split the picture.
    Effect change_palette(Palette palette);

private:
    Effect share_palette(PaletteRule rule);
    Effect cut_in_shared_palette();
    Effect load_back_page(const Picture& picture);
    std::vector<Redraw> closing_redraws(const Palette& shown) const;
    Effect show_target(bool drawn, Palette palette);

    Picture old_;
    Picture new_;
    Picture target_;
    std::optional<PalettePlan> plan_;
    Palette morphed_;
    bool inset_;  ///< The pictures have their last indices from the start.
    bool in_place_;
    IndexMap new_indices_ = same_indices;  ///< From the target to `new_`.
    int planned_redraws_ = 0;              ///< How many the pace leaves time for.
    bool reloads_ = false;                 ///< The back page does not hold the target.
    bool new_behind_ = false;
};

}  // namespace flip98
