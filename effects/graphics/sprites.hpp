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
};

/// By depth: higher numbers are in front.
using Poses = std::map<int, Pose>;

/// The sprites that stand on one page, each with the background that it covers.
class SpritePage {
public:
    /// Lifts those that have changed, with any that overlap them from the front, and puts them as they are wanted.
    /// What was drawn over a sprite's rectangle without a `lift` is lost then.
    Effect update(Canvas canvas, const Poses& wanted);
    /// Takes off those that touch an area, so that it can be drawn on. `update` puts them back.
    Effect lift(Canvas canvas, Rect area);
    /// Takes them out of a copy of this page, made through `mesh`.
    Effect erase_from_copy(Canvas copy, Mesh mesh) const;
    /// For a page that has been drawn over whole: the sprites count as gone, and nothing is restored.
    void forget() { standing_.clear(); }

private:
    struct Standing {
        Pose pose;
        Point origin;
        SavedArea background;
    };

    std::vector<int> disturbed(const Canvas& canvas, const Poses& wanted) const;

    std::map<int, Standing> standing_;
};

}  // namespace flip98::graphics
