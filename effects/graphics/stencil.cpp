#include "flip98/effects/graphics/stencil.hpp"

#include <algorithm>

#include "flip98/base/bits.hpp"
#include "flip98/effects/routines/main_memory.hpp"

namespace flip98::graphics {

Stencil::Stencil(int width, int height)
    : width_{width},
      height_{height},
      stride_{2 * divide_up(width, dots_per_word)},
      bytes_(static_cast<std::size_t>(stride_) * height) {}

Stencil Stencil::keyed(const Picture& picture, int key) {
    Stencil shape{picture.width(), picture.height()};
    for (int plane = 0; plane < plane_count; ++plane) {
        const int key_dots = bit(key, plane) ? 0xFF : 0x00;
        combine_bytes(picture.plane(plane), shape.bytes_.data(), shape.bytes_.data(),
                      [&](int dots, int differing) { return low_byte(differing | (dots ^ key_dots)); });
    }
    return shape;
}

void Stencil::set(int x, int y, std::uint32_t dots) {
    std::size_t at = y * stride_ + x / 8;
    for (std::uint64_t rest = std::uint64_t{dots} << (32 - x % 8); rest != 0; rest <<= 8) {
        bytes_[at++] |= low_byte(rest >> 56);
    }
}

Stencil Stencil::grown() const {
    Stencil result{width_, height_};
    for (int y = 0; y < height_; ++y) {
        const std::span<const std::uint8_t> dots = row(y);
        for (int at = 0; at < stride_; ++at) {
            const int left = at > 0 ? dots[at - 1] : 0;
            const int right = at + 1 < stride_ ? dots[at + 1] : 0;
            const std::uint8_t wide = low_byte(dots[at] | dots[at] << 1 | dots[at] >> 1 | left << 7 | right >> 7);
            for (int near = std::max(y - 1, 0); near <= std::min(y + 1, height_ - 1); ++near) {
                result.bytes_[near * stride_ + at] |= wide;
            }
        }
    }
    return result;
}

Mesh Mesh::dither(int part, int whole) {
    const int ranks = (dither_ranks * part + whole / 2) / whole;
    Mesh mesh{{}};
    for (int y = 0; y < dither_size; ++y) {
        for (int x = 0; x < dither_size; ++x) mesh.rows[y] |= low_byte(dither_rank(x, y) < ranks ? 0x80 >> x : 0);
    }
    return mesh;
}

}  // namespace flip98::graphics
