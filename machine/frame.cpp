#include "flip98/machine/frame.hpp"

#include <algorithm>
#include <cstring>

#include "flip98/base/error.hpp"
#include "flip98/machine/pixel_table.hpp"
#include "flip98/machine/pixel_vectors.hpp"

namespace flip98 {

int Frame::index_at(int x, int y) const {
    const Line& dots = lines_[y];
    int index = 0;
    for (int plane = 0; plane < (dots.has_fixed_colours ? fixed_plane + 1 : plane_count); ++plane) {
        index |= ((dots.planes[plane][x / 8] >> (7 - x % 8)) & 1) << plane;
    }
    return index;
}

Rgb444 Frame::at(int x, int y) const {
    const int index = index_at(x, y);
    if (index >= palette_size) return digital_colour(index);
    return std::prev(std::ranges::upper_bound(palettes_, y, {}, &PaletteChange::first_line))->palette[index];
}

void Frame::to_rgba(std::span<std::uint8_t> pixels, std::size_t pitch) const {
    if (pitch < rgba_pitch || pixels.size() < pitch * (screen_height - 1) + rgba_pitch) {
        throw Error{"a frame does not fit in {} bytes with {} to a row", pixels.size(), pitch};
    }
    if (!paint_by_vectors(*this, pixels.data(), pitch)) paint_by_table(*this, pixels.data(), pitch);
}

void Frame::use_palette(int from_line, const Palette& palette) {
    if (from_line == 0) palettes_.clear();
    // This runs for every line of a busy frame, and memcmp is far quicker than comparing 48 levels.
    if (palettes_.empty() || std::memcmp(&palettes_.back().palette, &palette, sizeof palette) != 0) {
        palettes_.push_back({from_line, palette});
    }
}

}  // namespace flip98
