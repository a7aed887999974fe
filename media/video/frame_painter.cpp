#include "flip98/media/video/frame_painter.hpp"

#include <bit>
#include <cstring>

namespace flip98 {
namespace {

/// A plane's byte with a nibble for each dot, the leftmost lowest.
constexpr auto nibbles_of = [] {
    std::array<std::uint32_t, 256> table{};
    for (unsigned dots = 0; dots < 256; ++dots) {
        for (int dot = 0; dot < 8; ++dot) table[dots] |= (dots >> (7 - dot) & 1U) << 4 * dot;
    }
    return table;
}();

/// The colours of two dots, by their two indices.
using PairColours = std::array<std::array<ColourCode, 2>, 256>;

PairColours pair_colours(const Palette& palette) {
    PairColours pairs{};
    for (int pair = 0; pair < 256; ++pair) pairs[pair] = {code_of(palette[pair % 16]), code_of(palette[pair / 16])};
    return pairs;
}

void paint_line(const Frame::Line& line, const PairColours& pairs, ColourCode* dots) {
    for (int at = 0; at < row_bytes; ++at, dots += 8) {
        std::uint32_t indices = 0;
        for (int plane = 0; plane < plane_count; ++plane) indices |= nibbles_of[line.planes[plane][at]] << plane;
        for (int pair = 0; pair < 4; ++pair) std::memcpy(dots + 2 * pair, &pairs[low_byte(indices >> 8 * pair)], 4);

        if (!line.has_fixed_colours) continue;
        for (unsigned fixed = line.planes[Frame::fixed_plane][at]; fixed != 0; fixed &= fixed - 1) {
            const int dot = 7 - std::countr_zero(fixed);
            dots[dot] = code_of(digital_colour(bits<2, 0>(indices >> 4 * dot)));
        }
    }
}

bool same_dots(const Frame::Line& a, const Frame::Line& b) {
    const int planes = a.has_fixed_colours ? plane_count + 1 : plane_count;
    return a.has_fixed_colours == b.has_fixed_colours && std::memcmp(&a.planes, &b.planes, planes * row_bytes) == 0;
}

}  // namespace

void FramePainter::paint(const Frame& frame, Canvas& canvas) {
    const bool first = painted_.empty();
    painted_.resize(screen_height);
    const auto changes = frame.palettes();
    for (std::size_t change = 0; change < changes.size(); ++change) {
        const Palette& palette = changes[change].palette;
        const PairColours pairs = pair_colours(palette);
        const int end = change + 1 < changes.size() ? changes[change + 1].first_line : screen_height;
        for (int y = changes[change].first_line; y < end; ++y) {
            PaintedLine& painted = painted_[y];
            const bool same_palette = std::memcmp(&painted.palette, &palette, sizeof palette) == 0;
            if (!first && same_palette && same_dots(painted.dots, frame.line(y))) continue;
            painted = {frame.line(y), palette};
            paint_line(frame.line(y), pairs, &canvas.row(corner_.y + y)[corner_.x]);
        }
    }
}

Canvas canvas_of(const Frame& frame) {
    Canvas canvas{{screen_width, screen_height}};
    FramePainter{}.paint(frame, canvas);
    return canvas;
}

}  // namespace flip98
