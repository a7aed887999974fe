#include "flip98/vram/picture.hpp"

#include <algorithm>
#include <functional>

#include "flip98/base/bits.hpp"
#include "flip98/base/error.hpp"
#include "flip98/vram/index_set.hpp"

namespace flip98 {
namespace {

constexpr int largest_side = 16384;

/// Of under 8,192 bytes, in a loop that the compiler makes vector code of. std::popcount would be a call for each word.
int count_dots(const std::uint8_t* dots, std::size_t bytes) {
    std::uint16_t count = 0;
    for (std::size_t at = 0; at < bytes; at += 2) {
        auto word = load<std::uint16_t>(dots + at);
        word = low_word(word - (word >> 1 & 0x5555));
        word = low_word((word & 0x3333) + (word >> 2 & 0x3333));
        word = low_word((word + (word >> 4)) & 0x0F0F);
        count = low_word(count + (low_word(word * 0x0101) >> 8));
    }
    return count;
}

/// For each eight indices, their byte of each plane. The compiler makes vector code of it.
void gather_planes(const std::uint8_t* __restrict indices, std::span<std::uint32_t> gathered) {
    const auto exchanged = [](std::uint32_t bits, int distance, std::uint32_t mask) {
        const std::uint32_t difference = (bits >> distance ^ bits) & mask;
        return bits ^ difference ^ difference << distance;
    };
    for (std::size_t at = 0; at < gathered.size(); ++at) {
        // Byte n holds dots n and n + 4. Each half of the bytes is a square of bits, to be turned by a quarter.
        std::uint32_t bits = load<std::uint32_t>(indices + 8 * at) << 4 | load<std::uint32_t>(indices + 8 * at + 4);
        bits = exchanged(exchanged(bits, 7, 0x00AA'00AA), 14, 0x0000'CCCC);
        bits = select(0x5555'5555U, bits >> 1, bits << 1);
        gathered[at] = select(0x3333'3333U, bits >> 2, bits << 2);
    }
}

std::array<const std::uint8_t*, plane_count> planes_of(const Picture& picture) {
    return {picture.plane(0).data(), picture.plane(1).data(), picture.plane(2).data(), picture.plane(3).data()};
}

}  // namespace

void Picture::check_size(int width, int height) {
    for (const int dots : {width, height}) {
        if (dots < 1 || dots > largest_side)
            throw Error{"a picture's side must be 1 to {} dots, not {}", largest_side, dots};
    }
}

Picture::Picture(int width, int height, const Palette& colours) : palette{colours}, width_{width}, height_{height} {
    check_size(width, height);
    stride_ = 2 * divide_up(width, dots_per_word);
    for (auto& plane : planes_) plane.resize(stride_ * height_);
}

Picture::Picture(int width, int height, std::span<const std::uint8_t> indices, const Palette& colours)
    : Picture{width, height, colours} {
    if (std::ssize(indices) != width * height) {
        throw Error{"a {}x{} picture needs {} indices, not {}", width, height, width * height, indices.size()};
    }
    std::uint8_t highest = 0;
    for (const std::uint8_t index : indices) highest = std::max(highest, index);
    if (highest >= palette_size) {
        throw Error{"a picture's colour indices must be 0 to 15, not {}", highest};
    }
    std::vector<std::uint8_t> row(stride_ * 8);
    std::vector<std::uint32_t> gathered(stride_);
    for (int y = 0; y < height; ++y) {
        std::ranges::copy(indices.subspan(y * width, width), row.begin());
        gather_planes(row.data(), gathered);
        for (int plane = 0; plane < plane_count; ++plane) {
            std::ranges::transform(gathered, &planes_[plane][y * stride_],
                                   [plane](std::uint32_t bytes) { return low_byte(bytes >> 8 * plane); });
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

std::vector<std::uint8_t> Picture::indices() const {
    std::vector<std::uint8_t> result(width_ * height_ + dots_per_word);  // Each row's padding runs into the next.
    const auto planes = planes_of(*this);
    for (int y = 0; y < height_; ++y) {
        std::uint8_t* const row = &result[y * width_];
        for (int column = 0, at = y * stride_; column < stride_; ++column, ++at) {
            std::uint64_t eight_dots = 0;
            for (int plane = 0; plane < plane_count; ++plane) {
                // The product puts each bit at the top of a byte of its own, first dot lowest.
                eight_dots |= (planes[plane][at] * 0x8040'2010'0804'0201U & 0x8080'8080'8080'8080U) >> (7 - plane);
            }
            store(row + column * 8, eight_dots);
        }
    }
    result.resize(width_ * height_);
    return result;
}

DotCounts Picture::dot_counts() const {
    // First the dots that have at least the bits of each index, which takes one AND for each.
    constexpr std::size_t block = 1024;
    DotCounts counts{width_ * height_};
    std::array<std::array<std::uint8_t, block>, palette_size> having;
    having[0].fill(0xFF);
    for (std::size_t first = 0; first < planes_[0].size(); first += block) {
        const std::size_t bytes = std::min(block, planes_[0].size() - first);
        for (unsigned index = 1; index < palette_size; ++index) {
            const std::uint8_t* const plane = &planes_[std::countr_zero(index)][first];
            std::transform(plane, plane + bytes, having[index & (index - 1)].begin(), having[index].begin(),
                           std::bit_and{});
            counts[index] += count_dots(having[index].data(), bytes);
        }
    }
    for (int plane = 0; plane < plane_count; ++plane) {
        for (int index = 0; index < palette_size; ++index) {
            if (!bit(index, plane)) counts[index] -= counts[index | 1 << plane];
        }
    }
    return counts;
}

Picture Picture::remapped(const IndexMap& map) const {
    Picture result{width_, height_, palette};
    for (int plane = 0; plane < plane_count; ++plane) {
        find_dots(planes_of(*this), indices_where([&](int index) { return bit(map[index], plane); }),
                  result.planes_[plane]);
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
