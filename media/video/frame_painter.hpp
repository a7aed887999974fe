#pragma once

#include <vector>

#include "flip98/machine/frame.hpp"
#include "flip98/media/video/canvas.hpp"

namespace flip98 {

/// Keeps a place on a canvas up to date with one frame after another, and touches only the lines that change.
class FramePainter {
public:
    explicit FramePainter(Point corner = {}) : corner_{corner} {}

    void paint(const Frame& frame, Canvas& canvas);

private:
    struct PaintedLine {
        Frame::Line dots;
        Palette palette;
    };

    Point corner_;
    std::vector<PaintedLine> painted_;
};

Canvas canvas_of(const Frame& frame);

}  // namespace flip98
