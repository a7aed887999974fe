// TH02's staff roll: outlines of a rectangle spiral onto the place of the picture, each followed by a trail.
#include <algorithm>
#include <deque>
#include <utility>

#include "flip98/effects/flip.hpp"
#include "flip98/effects/graphics/shapes.hpp"

namespace flip98 {
namespace {

/// The area's shape, with its corners `radius` per cent as far from its middle, turned by `degrees`.
std::array<Point, 4> turned_corners(Rect area, int radius, int degrees) {
    std::array<Point, 4> corners{{{-1, -1}, {1, -1}, {1, 1}, {-1, 1}}};
    for (Point& corner : corners) {
        const int x = corner.x * (area.width - 1) * radius;
        const int y = corner.y * (area.height - 1) * radius;
        corner = {(100 * (2 * area.x + area.width) + cosine(x, degrees, 360) - sine(y, degrees, 360)) / 200,
                  (100 * (2 * area.y + area.height) + sine(x, degrees, 360) + cosine(y, degrees, 360)) / 200};
    }
    return corners;
}

void mark(Mask& mask, const graphics::Shape& shape, Rect clip, bool set) {
    for (const graphics::Run run : shape) {
        const Rect dots = intersection({run.x, run.y, run.width, 1}, clip);
        if (!is_empty(dots)) set_dots(mask.rows[dots.y], dots.x, dots.x + dots.width, set);
    }
}

Effect spin(Flip& flip) {
    const Arguments& given = flip.arguments;
    const int steps = given.number("steps");
    const int trail = given.number("trail");
    const bool fills = given.choice_as<bool>("fill");
    const auto corners_at = [&](int step) {
        return turned_corners(flip.area, ramp(Ease::none, given.number("from"), given.number("to"), step, steps),
                              ramp(Ease::none, -given.number("degrees"), 0, step, steps));
    };

    const Effect beginning = fills ? flip.begin_mixing() : flip.begin();
    co_await beginning;
    const graphics::Ink ink{.colour = chosen_entry(given, flip.old_picture(), flip.screen.colours())};
    Mask filled{std::vector<DotRow>(screen_height)};
    std::deque<graphics::Shape> standing;
    for (const Beat beat : flip.pace.beats(steps + trail)) {
        co_await flip.wait_for(beat);
        // What changes: the inside of the newest outline, and the oldest ones, but for what others still cover.
        Mask changed{std::vector<DotRow>(screen_height)};
        const Mask filled_before = std::exchange(filled, changed);
        if (fills) mark(filled, graphics::polygon(corners_at(beat.to)), flip.area, true);
        for (int step = beat.from; step < beat.to; ++step) {
            standing.push_back(step < steps ? graphics::polygon_outline(corners_at(step + 1)) : graphics::Shape{});
            if (std::ssize(standing) <= trail) continue;
            mark(changed, standing.front(), whole_screen, true);
            standing.pop_front();
        }
        changed = combined(changed, combined(filled, filled_before, std::bit_xor{}), std::bit_or{});
        for (const graphics::Shape& outline : standing) mark(changed, outline, whole_screen, false);

        const Mask inside = combined(changed, filled, std::bit_and{});
        const Mask outside = combined(changed, inside, std::bit_xor{});
        co_await sparse_copy(flip.screen, flip.new_picture(), inside);
        co_await sparse_copy(flip.screen, flip.old_picture(), outside);
        for (int age = std::min(beat.to - beat.from, trail); age > 0; --age) {
            co_await graphics::paint(flip.screen, standing[standing.size() - age], ink);
        }
    }
    co_await flip.cut();
}

}  // namespace

EffectDefinition spin_effect() {
    return {.name = "spin",
            .summary = "Spirals a trail of outlines onto the place of the new picture",
            .run = spin,
            .own_parameters = {Parameter::number("from", 0, 400, 68,
                                                 "The first outline's size, in per cent of the rectangle"),
                               Parameter::number("to", 0, 400, 51, "The last one's"),
                               Parameter::number("degrees", 0, 1440, 90, "How far it turns"),
                               Parameter::number("steps", 1, 200, 16, "How many outlines there are"),
                               Parameter::number("trail", 1, 16, 5, "How many are seen at once"),
                               yes_no_parameter("fill", "Whether the new picture shows inside them"),
                               entry_parameter("lightest", "Their colour"), ease_parameter(), rect_parameter()},
            .default_speed = "42f",
            .technique = "GRCG lines, spinning frame",
            .game = "Touhou 2 (TH02) staff roll"};
}

}  // namespace flip98
