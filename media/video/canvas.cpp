#include "flip98/media/video/canvas.hpp"

#include <algorithm>
#include <array>
#include <utility>

namespace flip98 {

void Canvas::to_rgba(std::span<std::uint8_t> pixels, std::size_t pitch) const {
    static constexpr auto table = [] {
        std::array<std::uint32_t, colour_codes> all{};
        for (ColourCode code = 0; code < colour_codes; ++code) all[code] = pixel_of(colour_of(code));
        return all;
    }();
    for (int y = 0; y < height(); ++y) {
        std::uint8_t* to = &pixels[y * pitch];
        for (const ColourCode code : row(y)) store(std::exchange(to, to + 4), table[code]);
    }
}

void Canvas::draw(const Canvas& part, Point corner, int scale) {
    for (int y = 0; y < part.height(); ++y) {
        const auto from = part.row(y);
        const auto first = row(corner.y + y * scale).subspan(corner.x, from.size() * scale);
        if (scale == 1) {
            std::ranges::copy(from, first.begin());
            continue;
        }
        for (int copy = 0; copy < scale; ++copy) {
            for (std::size_t x = 0; x < from.size(); ++x) first[x * scale + copy] = from[x];
        }
        for (int copy = 1; copy < scale; ++copy) std::ranges::copy(first, &row(corner.y + y * scale + copy)[corner.x]);
    }
}

Canvas Canvas::cropped(Rect area) const {
    Canvas part{{area.width, area.height}};
    for (int y = 0; y < area.height; ++y) std::copy_n(&row(area.y + y)[area.x], area.width, part.row(y).begin());
    return part;
}

Canvas Canvas::shrunk(int factor) const {
    Canvas small{{width() / factor, height() / factor}};
    const int count = factor * factor;
    std::vector<std::uint8_t> mean(15 * count + 1);
    for (int sum = 0; sum < std::ssize(mean); ++sum) mean[sum] = low_byte((sum + count / 2) / count);

    for (int y = 0; y < small.height(); ++y) {
        for (int x = 0; x < small.width(); ++x) {
            std::array<int, 3> sum{};
            for (int line = y * factor; line < (y + 1) * factor; ++line) {
                for (const ColourCode code : row(line).subspan(x * factor, factor)) {
                    const Rgb444 colour = colour_of(code);
                    sum = {sum[0] + colour.red, sum[1] + colour.green, sum[2] + colour.blue};
                }
            }
            small.row(y)[x] = code_of({mean[sum[0]], mean[sum[1]], mean[sum[2]]});
        }
    }
    return small;
}

std::optional<Rect> changed_area(const Canvas& before, const Canvas& after) {
    const auto same = [&](int y, int first, int end) {
        return std::memcmp(before.row(y).data() + first, after.row(y).data() + first,
                           sizeof(ColourCode) * (end - first)) == 0;
    };
    const int width = after.width();
    int top = 0;
    int bottom = after.height();
    while (top < bottom && same(top, 0, width)) ++top;
    if (top == bottom) return std::nullopt;
    while (same(bottom - 1, 0, width)) --bottom;

    int left = width;
    int right = 0;
    for (int y = top; y < bottom; ++y) {
        const auto old_row = before.row(y);
        const auto new_row = after.row(y);
        if (!same(y, 0, left)) left = static_cast<int>(std::ranges::mismatch(old_row, new_row).in1 - old_row.begin());
        if (same(y, right, width)) continue;
        right = width;
        while (old_row[right - 1] == new_row[right - 1]) --right;
    }
    return Rect{left, top, right - left, bottom - top};
}

}  // namespace flip98
