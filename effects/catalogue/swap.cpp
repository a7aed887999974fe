// The plainest flip: nobody sees the drawing, because it happens on the page that is not shown.
#include "flip98/effects/flip.hpp"

namespace flip98 {
namespace {

Effect swap(Flip& flip) {
    flip.end_by_page_flip();
    flip.screen.bus().start();  // Here the drawing is the effect, so it is not left to loading.
    flip.screen.draw_on_back_page(true);
    co_await copy(flip.screen, flip.new_picture(), whole_screen);
    flip.screen.draw_on_back_page(false);

    const Beat only_step = flip.pace.beats(1).front();
    co_await flip.wait_for(only_step);
    co_await flip.finish();
}

}  // namespace

EffectDefinition swap_effect() {
    return {.name = "swap",
            .summary = "Draws on the back page and flips at vertical sync",
            .run = swap,
            .own_parameters = {rect_parameter()},
            .default_speed = "0.5",
            .needs_back_page = true,
            .technique = "page flip"};
}

}  // namespace flip98
