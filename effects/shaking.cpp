#include "flip98/effects/shaking.hpp"

#include "flip98/effects/routines/movement.hpp"

namespace flip98 {
namespace {

constexpr int dots_on_screen = screen_width * screen_height;

/// With both axes, x turns round every frame and y every second one.
Point jolt_at(const Arguments& given, Beat beat) {
    if (beat.to == beat.steps) return {};
    const auto axes = given.choice_as<Axes>("axis");
    const int full = given.number("size");
    const int size = ramp(given.ease(), full, full * (100 - given.number("decay")) / 100, beat.from, beat.steps - 1);
    const auto jolt = [&](int period) { return beat.from / period % 2 == 0 ? -size : size; };
    return {axes == Axes::vertical ? 0 : jolt(1), axes == Axes::horizontal ? 0 : jolt(axes == Axes::both ? 2 : 1)};
}

std::vector<Beat> every_sync(const Flip& flip) { return flip.pace.without_ease().beats(flip.pace.syncs()); }

}  // namespace

std::vector<Parameter> shaking_parameters(int size, Axes axes) {
    Parameter ease = ease_parameter();
    ease.help = "Which ends of the decay are slow";
    return {Parameter::number("size", 1, 128, size, "How far it jolts each way, in dots"),
            axes_parameter("axis", axes, "Up and down, sideways, or both"),
            Parameter::number("decay", 0, 100, 0, "How much of that is lost by the end, in per cent"), ease,
            rect_parameter()};
}

Effect shake_by_copies(Flip& flip, const Picture& shown) {
    std::array<Shift, 1> one{{{.area = flip.area}}};
    for (const Beat beat : every_sync(flip)) {
        co_await flip.wait_for(beat);
        one[0].from = std::exchange(one[0].to, jolt_at(flip.arguments, beat));
        co_await shift(flip.screen, shown, one, &shown);
    }
}

Effect shake_by_scrolling(Flip& flip, const Picture& shown) {
    if (!covers_screen(flip.area)) {
        co_await shake_by_copies(flip, shown);
        co_return;
    }
    // Sideways, the last line runs on into the spare one after it, which must hold what the first does.
    Screen& screen = flip.screen;
    const Picture sheet = stacked(shown, shown);
    if (flip.arguments.choice_as<Axes>("axis") != Axes::vertical)
        co_await copy(screen, sheet, {0, screen_height, screen_width, 1});

    int shifted = 0;  // The GDC moves by whole words. The rest is made by drawing the picture shifted.
    for (const Beat beat : every_sync(flip)) {
        co_await flip.wait_for(beat);
        const Point jolt = jolt_at(flip.arguments, beat);
        const int first_dot = (jolt.y * screen_width + jolt.x + dots_on_screen) % dots_on_screen;
        const int rest = first_dot % dots_per_word;
        co_await screen.scroll_to({first_dot % screen_width - rest, first_dot / screen_width});
        if (rest != shifted) co_await copy(screen, sheet, {rest, 0, screen_width, screen_height + 1}, {0, 0});
        shifted = rest;
    }
}

}  // namespace flip98
