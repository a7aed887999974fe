#pragma once

#include <algorithm>
#include <array>
#include <cstdint>

namespace flip98 {

constexpr int screen_width = 640;
constexpr int screen_height = 400;
constexpr int dots_per_word = 16;
constexpr int row_bytes = screen_width / 8;
constexpr int row_words = screen_width / dots_per_word;

/// Planes B, R, G and E hold bits 0 to 3 of the colour index.
constexpr int plane_count = 4;
constexpr int plane_bytes = 0x8000;
constexpr int plane_words = plane_bytes / 2;

/// Eighty bytes: one bit for each dot of a line.
using DotRow = std::array<std::uint8_t, row_bytes>;

struct Point {
    int x = 0;
    int y = 0;

    friend constexpr bool operator==(Point, Point) = default;
};

struct Size {
    int width = 0;
    int height = 0;

    friend constexpr bool operator==(Size, Size) = default;
};

struct Rect {
    int x = 0;
    int y = 0;
    int width = 0;
    int height = 0;

    friend constexpr bool operator==(Rect, Rect) = default;
};

constexpr bool is_empty(Rect area) { return area.width <= 0 || area.height <= 0; }

constexpr Rect intersection(Rect a, Rect b) {
    const int x = std::max(a.x, b.x);
    const int y = std::max(a.y, b.y);
    const Rect both{x, y, std::min(a.x + a.width, b.x + b.width) - x, std::min(a.y + a.height, b.y + b.height) - y};
    return is_empty(both) ? Rect{} : both;
}

constexpr Rect whole_screen{0, 0, screen_width, screen_height};

}  // namespace flip98
