// Shapes are worked out as runs of dots on the screen, and then painted. Coordinates may lie far outside it, up to
// `farthest` either way.
#pragma once

#include <span>
#include <vector>

#include "flip98/effects/graphics/brush.hpp"

namespace flip98::graphics {

constexpr int farthest = 32767;

struct Run {
    int x;
    int y;
    int width;
};

using Shape = std::vector<Run>;

Shape box(Rect area);
/// The outermost dots of a box.
Shape box_outline(Rect area);
/// The nearest dots, both ends included. It is the same from either end.
Shape line(Point from, Point to);
/// The dots within `radius` and a half of the centre.
Shape disc(Point centre, int radius);
/// The outermost dots of a disc.
Shape circle(Point centre, int radius);
/// The dots whose middles are inside by the even-odd rule. Corners are the top left of their dots, as a box's are,
/// so polygons that share an edge neither overlap nor leave a gap.
Shape polygon(std::span<const Point> corners);
/// From each point to the next.
Shape lines(std::span<const Point> points);
/// Lines from corner to corner, and back to the first.
Shape polygon_outline(std::span<const Point> corners);

Effect paint(Canvas canvas, Shape shape, Ink ink);

}  // namespace flip98::graphics
