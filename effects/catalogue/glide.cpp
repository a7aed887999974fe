// TH03's title: the hidden page is shifted by the EGC to where it is next wanted, and then shown. Each page thus moves
// by two steps at a time, and nothing tears.
#include "flip98/effects/flip.hpp"
#include "flip98/effects/routines/movement.hpp"

namespace flip98 {
namespace {

Effect glide(Flip& flip) {
    Screen& screen = flip.screen;
    const auto heading = flip.arguments.choice_as<Heading>("direction");
    const int length = length_of(flip.area, heading);
    const int step = flip.arguments.number("step");

    co_await flip.begin_mixing_pages(false);
    int shown = 0;
    int hidden = 0;
    for (const Beat beat : flip.pace.beats(divide_up(length, step))) {
        const int wanted = std::min(beat.to * step, length);
        const std::array<Pane, 1> pane{{{flip.area, heading, hidden, wanted}}};
        screen.draw_on_back_page(true);
        co_await slide_panes(screen, flip.arguments.choice_as<Motion>("motion"), flip.old_picture(), flip.new_picture(),
                             pane);
        screen.draw_on_back_page(false);

        co_await flip.wait_for(beat);
        co_await screen.blanking();
        screen.swap_pages();
        hidden = std::exchange(shown, wanted);
    }
    co_await flip.finish();
}

}  // namespace

EffectDefinition glide_effect() {
    Parameter motion =
        Parameter::choice("motion", {"cover", "uncover", "push"}, "Which picture moves: new, old or both");
    motion.usual = "push";
    return {.name = "glide",
            .summary = "Shifts the hidden page by a few dots and flips to it, so that nothing tears",
            .run = glide,
            .own_parameters = {motion, direction_parameter(Heading::left),
                               Parameter::number("step", 1, screen_width, 2, "The advance in dots"),
                               bouncing_ease_parameter(), rect_parameter()},
            .default_speed = "320f",
            .needs_back_page = true,
            .technique = "EGC movement with page flips, sub-word slide",
            .game = "Touhou 3 (TH03) title"};
}

}  // namespace flip98
