// TH01's score screen: alternate lines slide in from opposite sides, a few more of them with each step.
#include <algorithm>

#include "flip98/effects/flip.hpp"
#include "flip98/effects/routines/movement.hpp"

namespace flip98 {
namespace {

Effect shear(Flip& flip) {
    const Rect area = flip.area;
    const Heading heading = flip.arguments.choice("direction") == "up" ? Heading::up : Heading::down;
    const int step = flip.arguments.number("step");
    const int lines = flip.arguments.number("lines");
    const int size = flip.arguments.number("size");
    const auto way_of = [&](int line, int steps) { return std::clamp((steps - line / lines) * step, 0, area.width); };

    co_await flip.begin_mixing();
    std::vector<Pane> panes;
    for (const Beat beat : flip.pace.beats(divide_up(area.width, step) + (area.height - 1) / lines)) {
        co_await flip.wait_for(beat);
        panes.clear();
        for (int line = 0; line < area.height; line += size) {
            const Pane pane{strip_of(area, heading, line, line + size),
                            line / size % 2 == 0 ? Heading::right : Heading::left, way_of(line, beat.from),
                            way_of(line, beat.to)};
            if (pane.from != pane.to) panes.push_back(pane);
        }
        co_await slide_panes(flip.screen, Motion::push, flip.old_picture(), flip.new_picture(), panes);
    }
    co_await flip.finish();
}

}  // namespace

EffectDefinition shear_effect() {
    return {.name = "shear",
            .summary = "Pushes alternate lines in from opposite sides, in a wave",
            .run = shear,
            .own_parameters = {Parameter::number("step", 1, screen_width, 32, "A line's advance in dots"),
                               Parameter::number("lines", 1, screen_height, 8, "How many more start with each step"),
                               Parameter::number("size", 1, screen_height, 1, "How many go the same way together"),
                               Parameter::choice("direction", {"down", "up"}, "Which way the wave travels"),
                               ease_parameter(), rect_parameter()},
            .default_speed = "138f",
            .technique = "EGC movement, interlaced shear",
            .game = "Touhou 1 (TH01) score screen"};
}

}  // namespace flip98
