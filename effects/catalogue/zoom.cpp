// Scaling by the CPU, which repeats or leaves out rows and columns.
#include "flip98/effects/flip.hpp"
#include "flip98/effects/routines/movement.hpp"

namespace flip98 {
namespace {

enum class Zoom : std::uint8_t { grow, shrink, squeeze, out, through };

/// The middle part of an area that fills it when it is magnified most.
constexpr int deepest_zoom = 16;

/// The area at `part` of `whole` of its size: in its middle, or against the edge that a direction starts from.
Rect zoomed(const Flip& flip, std::optional<Heading> heading, int part, int whole) {
    if (heading) return strip_of(flip.area, *heading, 0, length_of(flip.area, *heading) * part / whole);
    return scaled(flip.area, flip.arguments.choice_as<Axes>("axis"), part, whole);
}

Effect draw_zoom(Flip& flip, Scaler& scaler, Beat beat) {
    const auto kind = flip.arguments.choice_as<Zoom>("motion");
    const int steps = beat.steps;
    std::optional<Heading> heading = optional_direction(flip.arguments, "direction");
    if (kind == Zoom::squeeze) heading = heading.value_or(Heading::left);
    const std::optional<Heading> back = heading ? std::optional{opposite(*heading)} : std::nullopt;

    if (kind == Zoom::grow || kind == Zoom::squeeze) {
        const Rect grown = zoomed(flip, heading, beat.to, steps);
        co_await scaler.stretch(flip.new_picture(), flip.area, grown);
        if (kind == Zoom::grow) co_return;
        for (const Rect rest : around(flip.area, grown)) co_await scaler.stretch(flip.old_picture(), flip.area, rest);
    } else if (kind == Zoom::shrink) {
        const Rect left = zoomed(flip, back, steps - beat.to, steps);
        for (const Rect edge : around(zoomed(flip, back, steps - beat.from, steps), left)) {
            co_await copy(flip.screen, flip.new_picture(), edge);
        }
        co_await scaler.stretch(flip.old_picture(), flip.area, left);
    } else {
        const int away = kind == Zoom::out ? beat.to : 2 * beat.to - steps;
        const Rect seen = zoomed(flip, heading, steps + (deepest_zoom - 1) * std::abs(away), deepest_zoom * steps);
        if (!is_empty(seen))
            co_await scaler.stretch(away < 0 ? flip.old_picture() : flip.new_picture(), seen, flip.area);
    }
}

Effect zoom(Flip& flip) {
    Scaler scaler{flip.screen};
    co_await flip.begin_mixing();
    if (flip.arguments.choice_as<Zoom>("motion") == Zoom::out) flip.morph_at_once();
    for (const Beat beat : flip.pace.beats(flip.arguments.number("steps"))) {
        co_await flip.wait_for(beat);
        co_await draw_zoom(flip, scaler, beat);
    }
    co_await flip.finish();
}

}  // namespace

EffectDefinition zoom_effect() {
    return {.name = "zoom",
            .summary = "Scales the pictures by repeating or dropping rows and columns",
            .run = zoom,
            .own_parameters = {Parameter::choice(
                                   "motion", {"grow", "shrink", "squeeze", "out", "through"},
                                   "New grows, old shrinks, both, new from close up, or into old and out of new"),
                               axes_parameter("axis", Axes::both, "Along which it scales about the middle"),
                               optional_direction_parameter("direction", "middle",
                                                            "Or which way it stretches from an edge"),
                               Parameter::number("steps", 1, 400, 32, "How many sizes there are"), ease_parameter(),
                               rect_parameter()},
            .default_speed = "1.5",
            .technique = "CPU scaling"};
}

}  // namespace flip98
