#include "flip98/media/resample.hpp"

#include <algorithm>
#include <array>

namespace flip98 {
namespace {

/// Counts stored colours, not 12-bit ones, of which even a grey photograph has only 16.
bool is_pixel_art(const Image& image) {
    std::vector<std::uint32_t> seen{image.stored(0)};
    for (int dot = 1; dot < image.dot_count() && seen.size() <= palette_size; ++dot) {
        const std::uint32_t stored = image.stored(dot);
        if (stored != image.stored(dot - 1) && std::ranges::count(seen, stored) == 0) seen.push_back(stored);
    }
    return seen.size() <= palette_size;
}

Image sampled(const Image& image, Rect part, int width, int height) {
    const auto under_centre = [](int position, int from, int to) {
        return static_cast<int>(std::int64_t{2 * position + 1} * from / (2 * to));
    };
    Bytes bytes(width * height * (image.indexed() ? 1 : 4));
    for (int y = 0; y < height; ++y) {
        const int row = (part.y + under_centre(y, part.height, height)) * image.width() + part.x;
        for (int x = 0; x < width; ++x) {
            const std::uint32_t stored = image.stored(row + under_centre(x, part.width, width));
            if (image.indexed()) {
                bytes[y * width + x] = low_byte(stored);
            } else {
                store(&bytes[4 * (y * width + x)], stored);
            }
        }
    }
    return image.with_dots(width, height, std::move(bytes));
}

struct Share {
    int position;
    int weight;
};

/// For each of `to` new dots along an axis, the old ones that it covers. Its weights add up to `from`.
std::vector<std::vector<Share>> shares_along(int start, int from, int to) {
    std::vector<std::vector<Share>> shares(to);
    for (int dot = 0; dot < to; ++dot) {
        const int begin = dot * from;
        const int end = begin + from;
        for (int old = begin / to; old * to < end; ++old) {
            shares[dot].push_back({start + old, std::min(end, (old + 1) * to) - std::max(begin, old * to)});
        }
    }
    return shares;
}

Rgba mean_colour(const Image& image, const std::vector<Share>& columns, const std::vector<Share>& rows,
                 int total_weight) {
    std::array<std::int64_t, 3> sums{};
    for (const Share& row : rows) {
        for (const Share& column : columns) {
            const Rgba colour = over_black(image.colour(row.position * image.width() + column.position));
            const std::int64_t weight = std::int64_t{row.weight} * column.weight;
            sums[0] += weight * colour.red;
            sums[1] += weight * colour.green;
            sums[2] += weight * colour.blue;
        }
    }
    const auto level = [&](int gun) { return low_byte((sums[gun] + total_weight / 2) / total_weight); };
    return {level(0), level(1), level(2)};
}

Image averaged(const Image& image, Rect part, int width, int height) {
    const auto columns = shares_along(part.x, part.width, width);
    const auto rows = shares_along(part.y, part.height, height);
    Bytes rgba(4 * width * height);
    for (int y = 0; y < height; ++y) {
        for (int x = 0; x < width; ++x)
            store(&rgba[4 * (y * width + x)], mean_colour(image, columns[x], rows[y], part.width * part.height));
    }
    return {width, height, std::move(rgba)};
}

}  // namespace

bool scales_without_loss(const Image& image, Rect part, int width, int height) {
    if (width % part.width == 0 && height % part.height == 0) return true;
    if (part.width % width != 0 || part.height % height != 0) return false;
    const auto at = [&](int x, int y) { return image.stored((part.y + y) * image.width() + part.x + x); };
    for (int y = 0; y < part.height; ++y) {
        for (int x = 0; x < part.width; ++x) {
            if (at(x, y) != at(x - x % (part.width / width), y - y % (part.height / height))) return false;
        }
    }
    return true;
}

Image resampled(const Image& image, Rect part, int width, int height) {
    const bool keeps_dots = scales_without_loss(image, part, width, height) || is_pixel_art(image);
    return keeps_dots ? sampled(image, part, width, height) : averaged(image, part, width, height);
}

}  // namespace flip98
