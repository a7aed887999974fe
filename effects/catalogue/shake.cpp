// The GDC shake of the Touhou cutscenes: the start address jumps to and fro, and the text layer stays.
#include "flip98/effects/flip.hpp"

namespace flip98 {
namespace {

constexpr int dots_on_screen = screen_width * screen_height;

Effect shake(Flip& flip) {
    Screen& screen = flip.screen;
    const std::string_view axis = flip.arguments.choice("axis");
    const int size = flip.arguments.number("size");

    // Sideways, the last line runs on into the spare one after it, which must hold what the first does.
    const Picture sheet = stacked(flip.old_picture(), flip.old_picture());
    if (axis != "v") co_await copy(screen, sheet, {0, screen_height, screen_width, 1});

    int shifted = 0;  // The GDC moves by whole words. The rest is made by drawing the picture shifted.
    for (const Beat beat : flip.pace.beats(flip.pace.syncs())) {
        co_await flip.wait_for(beat);
        const auto jolt = [&](int period) { return beat.from / period % 2 == 0 ? -size : size; };
        const int x = axis == "v" ? 0 : jolt(1);
        const int y = axis == "h" ? 0 : jolt(axis == "both" ? 2 : 1);
        const int first_dot = beat.to == beat.steps ? 0 : (y * screen_width + x + dots_on_screen) % dots_on_screen;

        const int rest = first_dot % dots_per_word;
        co_await screen.scroll_to({first_dot % screen_width - rest, first_dot / screen_width});
        if (rest != shifted) co_await copy(screen, sheet, {rest, 0, screen_width, screen_height + 1}, {0, 0});
        shifted = rest;
    }
}

}  // namespace

EffectDefinition shake_effect() {
    return {.name = "shake",
            .summary = "Jolts the picture by GDC scroll and leaves it as it was",
            .run = shake,
            .own_parameters = {Parameter::number("size", 1, 128, 4, "How far it jolts each way, in dots"),
                               Parameter::choice("axis", {"v", "h", "both"}, "Up and down, sideways, or both")},
            .default_speed = "0.5",
            .keeps_old_picture = true};
}

}  // namespace flip98
