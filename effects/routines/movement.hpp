// The period routines that move and scale what is on screen.
#pragma once

#include <span>

#include "flip98/effects/areas.hpp"
#include "flip98/effects/routines/columns.hpp"
#include "flip98/effects/routines/drawing.hpp"

namespace flip98 {

/// The part of a picture within `area` stands `from` its place, and is to stand `to` from it. It is cut off at the
/// area's edges.
struct Shift {
    Rect area;
    Point from;
    Point to;
};

/// With the EGC, what stays in sight is moved in place. The rest comes from the picture. What the picture uncovers is
/// taken from `behind`, if there is one. The areas must not overlap.
Effect shift(Screen& screen, const Picture& picture, std::span<const Shift> shifts, const Picture* behind);

/// How one picture takes the other's place.
enum class Motion : std::uint8_t { cover, uncover, push };

/// An area in which that has gone `from` dots of its way, and is to go `to`.
struct Pane {
    Rect area;
    Heading heading;
    int from;
    int to;
};

/// All the panes go forwards, or all backwards.
Effect slide_panes(Screen& screen, Motion motion, const Picture& old_picture, const Picture& new_picture,
                   std::span<const Pane> panes);

/// Draws a picture with its rows and columns repeated or left out.
class Scaler {
public:
    explicit Scaler(Screen& screen) : screen_{screen} {}

    /// `from` of the picture, stretched over `to`.
    Effect stretch(const Picture& picture, Rect from, Rect to);
    /// Every block of `area` in the colour of its middle dot.
    Effect mosaic(const Picture& picture, Rect area, Point block);

private:
    Effect draw(const Picture& picture, Rect to);

    Screen& screen_;
    Picture built_{screen_width, rows_in_batch};
    /// Which of the picture's each one of the area's is.
    std::vector<int> columns_;
    std::vector<int> rows_;
};

}  // namespace flip98
