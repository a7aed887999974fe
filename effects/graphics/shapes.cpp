#include "flip98/effects/graphics/shapes.hpp"

#include <cmath>

namespace flip98::graphics {
namespace {

/// A step of an edge's error term, and clipping the run.
constexpr Work next_run{.registers = 8, .loads = 2, .jumps = 1};

constexpr int divide_down(std::int64_t amount, std::int64_t part) {
    return static_cast<int>(amount / part - (amount % part < 0 ? 1 : 0));
}

/// Calls `action(y)` for the rows from `first` to `last` that the screen has.
template <typename Action>
void for_rows(int first, int last, Action action) {
    for (int y = std::max(first, 0); y <= std::min(last, screen_height - 1); ++y) action(y);
}

/// How far a disc reaches to either side, `dy` rows from its centre. Beyond it that is -1.
int reach_of_disc(int radius, int dy) {
    const double square = static_cast<double>(radius) * (radius + 1) - static_cast<double>(dy) * dy;
    return square < 0 ? -1 : static_cast<int>(std::sqrt(square));
}

/// The whole number nearest to `part` of `whole` along the way.
int along(int from, int to, int part, int whole) {
    return whole == 0 ? from : from + divide_down(2 * std::int64_t{to - from} * part + whole, 2 * whole);
}

bool in_words(const Run& run) { return (run.x | run.width) % dots_per_word == 0; }

void append(Shape& shape, const Shape& more) { shape.insert(shape.end(), more.begin(), more.end()); }

}  // namespace

Shape box(Rect area) {
    Shape shape;
    for_rows(area.y, area.y + area.height - 1, [&](int y) { shape.push_back({area.x, y, area.width}); });
    return shape;
}

Shape box_outline(Rect area) {
    if (area.width <= 2 || area.height <= 2) return box(area);
    Shape shape = box({area.x, area.y, area.width, 1});
    for_rows(area.y + 1, area.y + area.height - 2, [&](int y) {
        shape.push_back({area.x, y, 1});
        shape.push_back({area.x + area.width - 1, y, 1});
    });
    append(shape, box({area.x, area.y + area.height - 1, area.width, 1}));
    return shape;
}

Shape line(Point from, Point to) {
    Shape shape;
    const bool steep = std::abs(to.y - from.y) >= std::abs(to.x - from.x);
    if (steep ? to.y < from.y : to.x < from.x) std::swap(from, to);
    if (steep) {
        for_rows(from.y, to.y, [&](int y) { shape.push_back({along(from.x, to.x, y - from.y, to.y - from.y), y, 1}); });
        return shape;
    }
    for (int x = std::max(from.x, 0); x <= std::min(to.x, screen_width - 1); ++x) {
        const int y = along(from.y, to.y, x - from.x, to.x - from.x);
        if (shape.empty() || shape.back().y != y) shape.push_back({x, y, 0});
        ++shape.back().width;
    }
    return shape;
}

Shape disc(Point centre, int radius) {
    Shape shape;
    for_rows(centre.y - radius, centre.y + radius, [&](int y) {
        const int reach = reach_of_disc(radius, y - centre.y);
        shape.push_back({centre.x - reach, y, 2 * reach + 1});
    });
    return shape;
}

Shape circle(Point centre, int radius) {
    Shape shape;
    for (const Run& run : disc(centre, radius)) {
        const int reach = run.width / 2;
        const int hollow = std::min(reach_of_disc(radius, std::abs(run.y - centre.y) + 1), reach - 1);
        if (hollow < 0) {
            shape.push_back(run);
        } else {
            shape.push_back({run.x, run.y, reach - hollow});
            shape.push_back({centre.x + hollow + 1, run.y, reach - hollow});
        }
    }
    return shape;
}

Shape polygon(std::span<const Point> corners) {
    Shape shape;
    if (corners.empty()) return shape;
    const auto [top, bottom] = std::ranges::minmax(corners, {}, &Point::y);
    std::vector<int> crossings;
    for_rows(top.y, bottom.y - 1, [&](int y) {
        crossings.clear();
        for (Point previous = corners.back(); const Point corner : corners) {
            const auto [upper, lower] = std::ranges::minmax({std::exchange(previous, corner), corner}, {}, &Point::y);
            if (y < upper.y || y >= lower.y) continue;
            const int height = lower.y - upper.y;
            const std::int64_t across = std::int64_t{lower.x - upper.x} * (2 * (y - upper.y) + 1);
            crossings.push_back(upper.x + divide_down(across + height - 1, 2 * height));
        }
        std::ranges::sort(crossings);
        for (std::size_t at = 0; at < crossings.size(); at += 2) {
            shape.push_back({crossings[at], y, crossings[at + 1] - crossings[at]});
        }
    });
    return shape;
}

Shape lines(std::span<const Point> points) {
    Shape shape;
    for (std::size_t at = 1; at < points.size(); ++at) append(shape, line(points[at - 1], points[at]));
    return shape;
}

Shape polygon_outline(std::span<const Point> corners) {
    Shape shape = lines(corners);
    if (!corners.empty()) append(shape, line(corners.back(), corners.front()));
    return shape;
}

Effect paint(Canvas canvas, Shape shape, Ink ink) {
    for (Run& run : shape) {
        const Rect part = canvas.visible({run.x, run.y, run.width, 1});
        run = {part.x, part.y, part.width};
    }
    std::erase_if(shape, [](const Run& run) { return run.width == 0; });
    if (shape.empty()) co_return;
    const Brush brush{canvas, ink, std::ranges::all_of(shape, in_words)};
    for (const Run& run : shape) {
        canvas.bus().work(next_run);
        brush.run(run.x, run.y, run.width);
        co_await canvas.bus().give_way();
    }
    brush.put_down();
}

}  // namespace flip98::graphics
