#include "flip98/vram/picture.hpp"

#include <algorithm>
#include <bit>

#include "flip98/base/bits.hpp"
#include "flip98/base/error.hpp"

namespace flip98 {
namespace {

constexpr int largest_side = 16384;

int checked_side(int dots) {
    if (dots < 1 || dots > largest_side)
        throw Error{"a picture's side must be 1 to {} dots, not {}", largest_side, dots};
    return dots;
}

/// One more plane, with a bit set for each dot that has this index.
void find_dots(const Picture& picture, int index, std::span<std::uint8_t> found) {
    std::ranges::fill(found, 0xFF);
    for (int plane = 0; plane < plane_count; ++plane) {
        const std::uint8_t flip = bit(index, plane) ? 0x00 : 0xFF;
        std::ranges::transform(found, picture.plane(plane), found.begin(),
                               [flip](std::uint8_t so_far, std::uint8_t dots) { return so_far & (dots ^ flip); });
    }
}

}  // namespace

Picture::Picture(int width, int height, const Palette& colours)
    : palette{colours},
      width_{checked_side(width)},
      height_{checked_side(height)},
      stride_{2 * divide_up(width, dots_per_word)} {
    for (auto& plane : planes_) plane.resize(stride_ * height_);
}

Picture::Picture(int width, int height, std::span<const std::uint8_t> indices, const Palette& colours)
    : Picture{width, height, colours} {
    if (std::ssize(indices) != width * height) {
        throw Error{"a {}x{} picture needs {} indices, not {}", width, height, width * height, indices.size()};
    }
    if (const int highest = std::ranges::max(indices); highest >= palette_size) {
        throw Error{"a picture's colour indices must be 0 to 15, not {}", highest};
    }
    std::vector<std::uint8_t> row(stride_ * 8);
    for (int y = 0; y < height; ++y) {
        std::ranges::copy(indices.subspan(y * width, width), row.begin());
        for (int column = 0; column < stride_; ++column) {
            const auto eight_dots = load<std::uint64_t>(&row[column * 8]);
            for (int plane = 0; plane < plane_count; ++plane) {
                // The product gathers one bit of each byte in its top byte, first dot highest.
                const std::uint64_t spread = (eight_dots >> plane) & 0x0101'0101'0101'0101;
                planes_[plane][y * stride_ + column] = low_byte((spread * 0x8040'2010'0804'0201) >> 56);
            }
        }
    }
}

Picture Picture::flat(Rgb444 colour) { return Picture{screen_width, screen_height, Palette{colour}}; }

std::uint8_t Picture::index_at(int x, int y) const {
    int index = 0;
    for (int plane = 0; plane < plane_count; ++plane) {
        index |= ((planes_[plane][y * stride_ + x / 8] >> (7 - x % 8)) & 1) << plane;
    }
    return low_byte(index);
}

DotCounts Picture::dot_counts() const {
    DotCounts counts{};
    std::vector<std::uint8_t> found(planes_[0].size());
    counts[0] = width_ * height_;  // The padding has index 0 too, so that one is what the others leave.
    for (int index = 1; index < palette_size; ++index) {
        find_dots(*this, index, found);
        for (std::size_t at = 0; at < found.size(); at += 2)
            counts[index] += std::popcount(load<std::uint16_t>(&found[at]));
        counts[0] -= counts[index];
    }
    return counts;
}

Picture Picture::remapped(const IndexMap& map) const {
    Picture result{width_, height_, palette};
    std::vector<std::uint8_t> found(planes_[0].size());
    for (int index = 0; index < palette_size; ++index) {
        find_dots(*this, index, found);
        for (int plane = 0; plane < plane_count; ++plane) {
            auto& dots = result.planes_[plane];
            if (bit(map[index], plane)) std::ranges::transform(dots, found, dots.begin(), std::bit_or{});
        }
    }
    if (const int spare = stride_ * 8 - width_; spare > 0) {
        const std::uint16_t inside = swap_bytes(low_word(0xFFFF << spare));
        for (auto& plane : result.planes_) {
            for (std::size_t at = stride_ - 2; at < plane.size(); at += stride_) {
                store(&plane[at], low_word(load<std::uint16_t>(&plane[at]) & inside));
            }
        }
    }
    return result;
}

}  // namespace flip98
