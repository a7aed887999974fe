// Transposed, a square of 64 by 64 dots has a word for each column. Picking dots is then picking words.
#include "flip98/effects/routines/columns.hpp"

#include <algorithm>
#include <array>

#include "flip98/base/bits.hpp"

namespace flip98 {
namespace {

constexpr int side = rows_in_batch;
constexpr int side_bytes = side / 8;

/// For each row or column, its word of each plane.
using Square = std::array<std::array<std::uint64_t, plane_count>, side>;

/// The three steps that mix eight words which lie `Step` apart.
template <int Step>
void transpose_eights(Square& square) {
    constexpr auto lower_halves = [](int width) { return ~std::uint64_t{} / ((std::uint64_t{1} << width) + 1); };
    for (int group = 0; group < 8; ++group) {
        const int first = Step == 1 ? 8 * group : group;
#pragma GCC unroll 1
        for (int plane = 0; plane < plane_count; ++plane) {
            std::array<std::uint64_t, 8> words;
            for (int at = 0; at < 8; ++at) words[at] = square[first + Step * at][plane];
            for (const int at : {0, 2, 4, 6}) exchange_bits(words[at], words[at + 1], Step, lower_halves(Step));
            for (const int at : {0, 1, 4, 5}) exchange_bits(words[at], words[at + 2], 2 * Step, lower_halves(2 * Step));
            for (const int at : {0, 1, 2, 3}) exchange_bits(words[at], words[at + 4], 4 * Step, lower_halves(4 * Step));
            for (int at = 0; at < 8; ++at) square[first + Step * at][plane] = words[at];
        }
    }
}

void transpose(Square& square) {
    transpose_eights<1>(square);
    transpose_eights<8>(square);
}

/// Each byte has its first dot in its top bit.
constexpr int place_in_square(int x) { return (x & (side - 1)) ^ 7; }

}  // namespace

void pick_columns(const Picture& picture, std::span<const int> rows, std::span<const int> columns, int left,
                  Picture& built) {
    const int count = static_cast<int>(rows.size());
    const int right = left + static_cast<int>(columns.size());
    Square source{};
    Square target{};
    int in_source = -1;
    for (int square = left / side; square * side < right; ++square) {
        for (int x = std::max(left, square * side); x < std::min(right, (square + 1) * side); ++x) {
            const int column = columns[x - left];
            if (column / side != in_source) {
                in_source = column / side;
                for (int plane = 0; plane < plane_count; ++plane) {
                    const std::uint8_t* const dots = &picture.plane(plane)[in_source * side_bytes];
                    for (int y = 0; y < count; ++y) source[y][plane] = load<std::uint64_t>(dots + rows[y] * row_bytes);
                }
                transpose(source);
            }
            target[place_in_square(x)] = source[place_in_square(column)];
        }
        transpose(target);
        for (int plane = 0; plane < plane_count; ++plane) {
            std::uint8_t* const dots = &built.plane(plane)[square * side_bytes];
            for (int y = 0; y < count; ++y) store(dots + y * row_bytes, target[y][plane]);
        }
    }
}

}  // namespace flip98
