// What an effect prepares in main memory: masks, and sheets of pictures.
#pragma once

#include <algorithm>
#include <cstdint>
#include <optional>
#include <span>
#include <vector>

#include "flip98/base/bits.hpp"
#include "flip98/vram/picture.hpp"

namespace flip98 {

/// The dots that a masked copy takes. Its rows repeat down the screen.
struct Mask {
    std::vector<DotRow> rows;

    /// `takes(x, y)` says whether a dot is in it.
    template <typename Predicate>
    static Mask of(int height, Predicate takes) {
        Mask mask{std::vector<DotRow>(height)};
        for (int y = 0; y < height; ++y) {
            for (int column = 0; column < row_bytes; ++column) {
                int dots = 0;
                for (int dot = 0; dot < 8; ++dot) dots |= takes(8 * column + dot, y) ? 0x80 >> dot : 0;
                mask.rows[y][column] = static_cast<std::uint8_t>(dots);
            }
        }
        return mask;
    }
};

/// `combine(a, b)` for each byte of two masks of one height.
template <typename Combine>
Mask combined(Mask first, const Mask& second, Combine combine) {
    for (std::size_t y = 0; y < first.rows.size(); ++y) {
        const DotRow other = second.rows[y];
        combine_bytes(first.rows[y], other.data(), first.rows[y].data(), combine);
    }
    return first;
}

/// When a dot's turn comes in an 8x8 ordered (Bayer) dither: 0 to 63. Divided by 4 it is the 4x4 order.
constexpr int dither_rank(int x, int y) {
    int rank = 0;
    for (int level = 0; level < 3; ++level) rank = rank << 2 | ((x ^ y) >> level & 1) << 1 | (y >> level & 1);
    return rank;
}
/// The same for whole lines, in eight turns.
constexpr int line_rank(int y) { return (y & 1) << 5 | (y & 2) << 3 | (y & 4) << 1; }
constexpr int dither_size = 8;
constexpr int dither_ranks = dither_size * dither_size;

/// Fills `out` with a plane's dots from `first_dot` on, running on from row to row. Dots outside the plane are 0.
void extract_dots(std::span<const std::uint8_t> plane, int first_dot, std::span<std::uint8_t> out);

/// A row in which the dots from `left` up to `right` are set.
DotRow dots_between(int left, int right);
void set_dots(DotRow& dots, int left, int right, bool set);

/// The dots on one row of a screen-sized picture whose colour index has its bit set in `indices`.
DotRow dots_with(const Picture& picture, int y, std::uint16_t indices);

bool same_dots(const Picture& a, const Picture& b);
/// Nothing if a screen-sized picture shows more than one.
std::optional<Rgb444> only_colour_of(const Picture& picture);

/// One screen-sized picture with an area of another in it.
Picture pasted(Picture picture, const Picture& from, Rect area);

/// Two screen-sized pictures in one: the second below the first, or to its right.
Picture stacked(const Picture& top, const Picture& bottom);
Picture side_by_side(const Picture& left, const Picture& right);

/// After how many words a band of this width, repeated, looks the same again.
int words_in_repeat(int band_width);

/// A screen-sized picture in which the columns from `left` to `left + width` repeat to either side.
Picture repeated_columns(const Picture& picture, int left, int width);

}  // namespace flip98
