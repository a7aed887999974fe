#include <algorithm>
#include <string_view>

#include "flip98/roms/font/drawing.hpp"

namespace flip98::font {
namespace {

/// The dots from `begin` up to, but without, `end`.
struct Span {
    int begin;
    int end;
};

/// A box-drawing character: how many dots thick its left, right, upper and lower arms are.
struct Box {
    std::string_view arms;
    int dashes = 0;
};

/// Rows 11 and 12 have Unicode's U+2500 to U+254B, in that order, from cell 24h on.
constexpr auto jis_boxes = std::to_array<Box>({
    // clang-format off
    {"1100"}, {"2200"}, {"0011"}, {"0022"},                                          // ─ ━ │ ┃
    {"1100", 3}, {"2200", 3}, {"0011", 3}, {"0022", 3},                              // ┄ ┅ ┆ ┇
    {"1100", 4}, {"2200", 4}, {"0011", 4}, {"0022", 4},                              // ┈ ┉ ┊ ┋
    {"0101"}, {"0201"}, {"0102"}, {"0202"}, {"1001"}, {"2001"}, {"1002"}, {"2002"},  // ┌ ┍ ┎ ┏ ┐ ┑ ┒ ┓
    {"0110"}, {"0210"}, {"0120"}, {"0220"}, {"1010"}, {"2010"}, {"1020"}, {"2020"},  // └ ┕ ┖ ┗ ┘ ┙ ┚ ┛
    {"0111"}, {"0211"}, {"0121"}, {"0112"}, {"0122"}, {"0221"}, {"0212"}, {"0222"},  // ├ ┝ ┞ ┟ ┠ ┡ ┢ ┣
    {"1011"}, {"2011"}, {"1021"}, {"1012"}, {"1022"}, {"2021"}, {"2012"}, {"2022"},  // ┤ ┥ ┦ ┧ ┨ ┩ ┪ ┫
    {"1101"}, {"2101"}, {"1201"}, {"2201"}, {"1102"}, {"2102"}, {"1202"}, {"2202"},  // ┬ ┭ ┮ ┯ ┰ ┱ ┲ ┳
    {"1110"}, {"2110"}, {"1210"}, {"2210"}, {"1120"}, {"2120"}, {"1220"}, {"2220"},  // ┴ ┵ ┶ ┷ ┸ ┹ ┺ ┻
    {"1111"}, {"2111"}, {"1211"}, {"2211"}, {"1121"}, {"1112"}, {"1122"}, {"2121"},  // ┼ ┽ ┾ ┿ ╀ ╁ ╂ ╃
    {"1221"}, {"2112"}, {"1212"}, {"2221"}, {"2212"}, {"2122"}, {"1222"}, {"2222"},  // ╄ ╅ ╆ ╇ ╈ ╉ ╊ ╋
    // clang-format on
});

/// Dashes end in a gap, so that a run of cells keeps the rhythm.
bool in_gap(int position, int length, int dashes) {
    return position * dashes / length != (position + 1) * dashes / length;
}

void fill(Drawing& drawing, Span across, Span down) {
    for (int y = down.begin; y < down.end; ++y) {
        for (int x = across.begin; x < across.end; ++x) drawing.set_dot(x, y);
    }
}

Drawing block(int code, Span across, Span down) {
    Drawing drawing{code};
    fill(drawing, across, down);
    return drawing;
}

Drawing box(int code, int width, Box shape) {
    const int left = shape.arms[0] - '0';
    const int right = shape.arms[1] - '0';
    const int up = shape.arms[2] - '0';
    const int down = shape.arms[3] - '0';
    const auto column = [&](int thickness) { return Span{width / 2 + 1 - thickness, width / 2 + 1}; };
    const auto line = [](int thickness) { return Span{9 - thickness, 9}; };
    // Each arm runs right through the middle, so that corners are square.
    const Span middle_column = column(std::max(up, down));
    const Span middle_line = line(std::max(left, right));

    Drawing drawing{code};
    for (int x = 0; x < width; ++x) {
        if (in_gap(x, width, shape.dashes)) continue;
        if (x < middle_column.end) fill(drawing, {x, x + 1}, line(left));
        if (x >= middle_column.begin) fill(drawing, {x, x + 1}, line(right));
    }
    for (int y = 0; y < 16; ++y) {
        if (in_gap(y, 16, shape.dashes)) continue;
        if (y < middle_line.end) fill(drawing, column(up), {y, y + 1});
        if (y >= middle_line.begin) fill(drawing, column(down), {y, y + 1});
    }
    return drawing;
}

}  // namespace

Drawings blocks_and_boxes() {
    Drawings drawings{
        box(0x8F, 8, {"1111"}),        // ┼
        box(0x90, 8, {"1110"}),        // ┴
        box(0x91, 8, {"1101"}),        // ┬
        box(0x92, 8, {"1011"}),        // ┤
        box(0x93, 8, {"0111"}),        // ├
        block(0x94, {0, 8}, {0, 1}),   // ▔
        box(0x95, 8, {"1100"}),        // ─
        box(0x96, 8, {"0011"}),        // │
        block(0x97, {7, 8}, {0, 16}),  // ▕
        box(0x98, 8, {"0101"}),        // ┌
        box(0x99, 8, {"1001"}),        // ┐
        box(0x9A, 8, {"0110"}),        // └
        box(0x9B, 8, {"1010"}),        // ┘
    };
    for (int eighths = 1; eighths <= 8; ++eighths)
        drawings.push_back(block(0x7F + eighths, {0, 8}, {16 - 2 * eighths, 16}));
    for (int eighths = 1; eighths <= 7; ++eighths) drawings.push_back(block(0x87 + eighths, {0, eighths}, {0, 16}));
    for (int index = 0; index < std::ssize(jis_boxes); ++index) {
        drawings.push_back(box(0x2B24 + index, 8, jis_boxes[index]));
        drawings.push_back(box(0x2C24 + index, 16, jis_boxes[index]));
    }
    return drawings;
}

}  // namespace flip98::font
