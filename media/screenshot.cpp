#include "flip98/media/screenshot.hpp"

#include <algorithm>

#include "flip98/media/resample.hpp"
#include "flip98/vram/picture.hpp"

namespace flip98 {
namespace {

/// Without enlarged dots to go by, a picture larger than this is not taken for a screenshot.
constexpr int widest_bordered = 800;
constexpr int tallest_bordered = 600;

/// From `first` up to `end`, along one axis. Empty if `end` is not past `first`.
struct Extent {
    int first;
    int end;
};

std::pair<Extent, Extent> content_of(const Image& image, std::uint32_t border) {
    Extent across{image.width(), 0};
    Extent down{image.height(), 0};
    for (int y = 0; y < image.height(); ++y) {
        Extent row{0, image.width()};
        while (row.first < row.end && image.stored(y * image.width() + row.first) == border) ++row.first;
        if (row.first == row.end) continue;
        while (image.stored(y * image.width() + row.end - 1) == border) --row.end;
        across = {std::min(across.first, row.first), std::max(across.end, row.end)};
        down = {std::min(down.first, y), y + 1};
    }
    return {across, down};
}

/// The most central start of a window that takes in the content, a whole number of enlarged dots before it.
std::optional<int> window_start(Extent content, int whole, int window, int factor) {
    const int central = (whole - window) / 2;
    if (content.end <= content.first) return central;
    std::optional<int> best;
    for (int start = content.first; start >= std::max(0, content.end - window); start -= factor) {
        if (start + window <= whole && (!best || std::abs(start - central) <= std::abs(*best - central))) best = start;
    }
    return best;
}

bool has_200_lines(const Image& image) {
    bool doubled = true;
    bool parted = true;
    for (int y = 1; y < image.height() && (doubled || parted); y += 2) {
        for (int dot = y * image.width(); dot < (y + 1) * image.width(); ++dot) {
            doubled = doubled && image.colour(dot) == image.colour(dot - image.width());
            parted = parted && to_rgb444(image.colour(dot)) == Rgb444{};
        }
    }
    return doubled || parted;
}

Image even_rows(const Image& image) {
    const std::size_t row = image.bytes().size() / image.height();
    const int height = divide_up(image.height(), 2);
    Bytes bytes(row * height);
    for (int y = 0; y < height; ++y) std::copy_n(&image.bytes()[row * 2 * y], row, &bytes[row * y]);
    return image.with_dots(image.width(), height, std::move(bytes));
}

}  // namespace

std::optional<Rect> find_screen(const Image& image) {
    const int largest_factor = std::min(image.width() / screen_width, image.height() / screen_height);
    const int smallest_factor = image.width() <= widest_bordered && image.height() <= tallest_bordered ? 1 : 2;
    if (largest_factor < smallest_factor) return std::nullopt;
    for (const std::uint32_t border : {image.stored(0), image.stored(image.dot_count() - 1)}) {
        const auto [across, down] = content_of(image, border);
        for (int factor = largest_factor; factor >= smallest_factor; --factor) {
            const auto x = window_start(across, image.width(), factor * screen_width, factor);
            const auto y = window_start(down, image.height(), factor * screen_height, factor);
            if (!x || !y) continue;
            const Rect window{*x, *y, factor * screen_width, factor * screen_height};
            if (scales_without_loss(image, window, screen_width, screen_height)) return window;
        }
    }
    return std::nullopt;
}

Image in_200_lines(const Image& image) {
    if (image.placing.double_height) return image;
    Picture::check_size(image.width(), image.height());
    const Rect all{0, 0, image.width(), image.height()};
    const bool keeps_rows = has_200_lines(image) || image.has_holes();
    Image halved = keeps_rows ? even_rows(image) : resampled(image, all, all.width, divide_up(all.height, 2));
    halved.placing.double_height = true;
    if (const auto place = image.placing.place) halved.placing.place = Point{place->x, place->y / 2};
    return halved;
}

}  // namespace flip98
