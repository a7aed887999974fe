#pragma once

#include <map>
#include <memory>

#include "flip98/effects/graphics/cels.hpp"

namespace flip98::graphics {

/// A cel as a sprite should show it.
struct Pose {
    std::shared_ptr<const Cel> cel;
    Placement placement;
    Rect clip = whole_screen;

    /// All of the screen that it may cover.
    Rect bounds() const { return intersection(intersection(placement.bounds(), clip), whole_screen); }

    friend bool operator==(const Pose&, const Pose&) = default;
};

/// By depth: higher numbers are in front.
using Poses = std::map<int, Pose>;

/// The sprites that stand on one page, and the background under them. Each row that changes is put together in main
/// memory and written once, so a sprite may tear but never flickers.
class SpritePage {
public:
    /// Makes the page show these. What was drawn under a sprite's words without a `lift` or a `forget` is lost when
    /// that sprite changes. If the canvas's origin has moved, they are moved to keep their places on the screen.
    Effect update(Canvas canvas, const Poses& wanted);
    /// Takes them off an area, so that it can be drawn on, until the next `update`.
    Effect lift(Canvas canvas, Rect area);
    /// The same without restoring anything, for whole words that have been drawn over.
    void forget(const Canvas& canvas, Rect area = whole_screen);
    /// Takes them out of a copy of this page that was made through `mesh`.
    Effect erase_from_copy(Canvas copy, Mesh mesh);

private:
    /// For each row of the screen, a bit for each word.
    using Words = std::array<std::uint64_t, screen_height>;

    void follow(const Canvas& canvas);
    Words changes(const Poses& wanted) const;
    void fetch_background(const Canvas& canvas, int y, std::uint64_t words);
    void compose(const Canvas& canvas, int y, std::uint64_t words, std::span<const Pose* const> poses);

    Poses standing_;
    Point origin_;
    /// The words that have sprites in them on the page, and whose own dots are in `background_`.
    Words covered_{};
    bool lifted_ = false;
    /// Laid out like VRAM, where a scrolled screen's last row runs on into one more.
    Picture background_{screen_width, screen_height + 1};
    Picture line_{screen_width, 1};
};

}  // namespace flip98::graphics
