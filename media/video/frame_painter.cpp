#include "flip98/media/video/frame_painter.hpp"

#include <cstring>

#include "flip98/machine/pixel_table.hpp"

namespace flip98 {
namespace {

bool same_dots(const Frame::Line& a, const Frame::Line& b) {
    const int planes = a.has_fixed_colours ? plane_count + 1 : plane_count;
    return a.has_fixed_colours == b.has_fixed_colours && std::memcmp(&a.planes, &b.planes, planes * row_bytes) == 0;
}

}  // namespace

void FramePainter::paint(const Frame& frame, Canvas& canvas) {
    const bool first = painted_.empty();
    painted_.resize(screen_height);
    PixelTable<code_of> table{frame.palettes().front().palette};
    frame.for_each_palette([&](const Palette& palette, int first_line, int end) {
        table.use(palette);
        for (int y = first_line; y < end; ++y) {
            PaintedLine& painted = painted_[y];
            const bool same_palette = std::memcmp(&painted.palette, &palette, sizeof palette) == 0;
            if (!first && same_palette && same_dots(painted.dots, frame.line(y))) continue;
            painted = {frame.line(y), palette};
            table.paint(frame.line(y), &canvas.row(corner_.y + y)[corner_.x]);
        }
    });
}

Canvas canvas_of(const Frame& frame) {
    Canvas canvas{{screen_width, screen_height}};
    FramePainter{}.paint(frame, canvas);
    return canvas;
}

}  // namespace flip98
