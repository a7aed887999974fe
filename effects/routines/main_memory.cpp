#include "flip98/effects/routines/main_memory.hpp"

#include <algorithm>
#include <numeric>

#include "flip98/base/bits.hpp"
#include "flip98/vram/index_set.hpp"

namespace flip98 {
namespace {

/// Sixteen dots, leftmost in bit 15, from a place in a band that starts again after its last dot.
std::uint16_t word_of_band(std::span<const std::uint8_t> band, int width, int first) {
    std::array<std::uint8_t, 2> bytes{};
    extract_dots(band, first, bytes);
    const int here = std::min(width - first, dots_per_word);
    const unsigned head = make_word(bytes[1], bytes[0]) & ~(0xFFFFU >> here);

    unsigned start = make_word(band[1], band[0]) & ~(0xFFFFU >> std::min(width, dots_per_word));
    for (int filled = width; filled < dots_per_word; filled *= 2) start |= start >> filled;
    return low_word(head | start >> here);
}

}  // namespace

void extract_dots(std::span<const std::uint8_t> plane, int first_dot, std::span<std::uint8_t> out) {
    const int first = first_dot >> 3;
    const int shift = first_dot & 7;
    const int count = static_cast<int>(out.size());
    const auto joined = [shift](int left, int right) { return low_byte(left << shift | right >> (8 - shift)); };
    if (first >= 0 && first + count < std::ssize(plane)) {
        const std::uint8_t* __restrict const from = &plane[first];
        std::uint8_t* __restrict const to = out.data();
        if (shift == 0) {
            std::copy_n(from, count, to);
            return;
        }
        // Eight bytes at once, each shifted by itself.
        const std::uint64_t own = 0x0101'0101'0101'0101U * low_byte(0xFF << shift);
        int at = 0;
        for (; at + 8 <= count; at += 8)
            store(to + at, select(own, load<std::uint64_t>(from + at) << shift,
                                  load<std::uint64_t>(from + at + 1) >> (8 - shift)));
        for (; at < count; ++at) to[at] = joined(from[at], from[at + 1]);
        return;
    }
    const auto byte = [&](int at) { return at >= 0 && at < std::ssize(plane) ? plane[at] : 0; };
    for (int at = 0; at < count; ++at) out[at] = joined(byte(first + at), byte(first + at + 1));
}

void set_dots(DotRow& dots, int left, int right, bool set) {
    for (int column = left / 8; 8 * column < right; ++column) {
        const int taken = 0xFF >> std::max(left - 8 * column, 0) & ~(0xFF >> std::min(right - 8 * column, 8));
        dots[column] = low_byte(set ? dots[column] | taken : dots[column] & ~taken);
    }
}

DotRow dots_between(int left, int right) {
    DotRow dots{};
    set_dots(dots, left, right, true);
    return dots;
}

bool same_dots(const Picture& a, const Picture& b) {
    for (int plane = 0; plane < plane_count; ++plane) {
        if (!std::equal(a.plane(plane).begin(), a.plane(plane).end(), b.plane(plane).begin(), b.plane(plane).end()))
            return false;
    }
    return true;
}

std::optional<Rgb444> only_colour_of(const Picture& picture) {
    const Rgb444 colour = picture.colour_at(0, 0);
    const std::uint16_t others = indices_where([&](int index) { return picture.palette[index] != colour; });
    for (int y = 0; y < screen_height; ++y) {
        if (dots_with(picture, y, others) != DotRow{}) return std::nullopt;
    }
    return colour;
}

DotRow dots_with(const Picture& picture, int y, std::uint16_t indices) {
    const auto row = [&](int plane) { return &picture.plane(plane)[y * row_bytes]; };
    DotRow dots;
    find_dots({row(0), row(1), row(2), row(3)}, indices, dots);
    return dots;
}

Picture pasted(Picture picture, const Picture& from, Rect area) {
    const DotRow inside = dots_between(area.x, area.x + area.width);
    for (int plane = 0; plane < plane_count; ++plane) {
        for (int y = area.y; y < area.y + area.height; ++y) {
            std::uint8_t* const row = &picture.plane(plane)[y * row_bytes];
            const std::uint8_t* const taken = &from.plane(plane)[y * row_bytes];
            for (int at = area.x / 8; 8 * at < area.x + area.width; ++at)
                row[at] = select(inside[at], taken[at], row[at]);
        }
    }
    return picture;
}

Picture stacked(const Picture& top, const Picture& bottom) {
    Picture sheet{screen_width, 2 * screen_height};
    for (int plane = 0; plane < plane_count; ++plane) {
        std::ranges::copy(bottom.plane(plane), std::ranges::copy(top.plane(plane), sheet.plane(plane).begin()).out);
    }
    return sheet;
}

Picture side_by_side(const Picture& left, const Picture& right) {
    Picture sheet{2 * screen_width, screen_height};
    for (int plane = 0; plane < plane_count; ++plane) {
        auto out = sheet.plane(plane).begin();
        for (int y = 0; y < screen_height; ++y) {
            out = std::copy_n(&left.plane(plane)[y * row_bytes], row_bytes, out);
            out = std::copy_n(&right.plane(plane)[y * row_bytes], row_bytes, out);
        }
    }
    return sheet;
}

int words_in_repeat(int band_width) { return std::min(band_width / std::gcd(band_width, dots_per_word), row_words); }

Picture repeated_columns(const Picture& picture, int left, int width) {
    Picture result;
    const int period = 2 * words_in_repeat(width);
    std::vector<std::uint8_t> band(divide_up(width, 8) + 3);
    for (int plane = 0; plane < plane_count; ++plane) {
        for (int y = 0; y < screen_height; ++y) {
            std::uint8_t* const row = &result.plane(plane)[y * row_bytes];
            extract_dots(picture.plane(plane), y * screen_width + left, band);
            for (int at = 0; at < period; at += 2) {
                store(row + at, swap_bytes(word_of_band(band, width, (8 * at + (width - 1) * left) % width)));
            }
            if (period == 2) {
                const auto word = load<std::uint16_t>(row);
                for (int at = 0; at < row_bytes; at += 2) store(row + at, word);
            } else {
                for (int at = period; at < row_bytes; at += 2) store(row + at, load<std::uint16_t>(row + at - period));
            }
        }
    }
    return result;
}

}  // namespace flip98
