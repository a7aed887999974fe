// A wipe from the right, with an ordered dither where an alpha ramp would be.
#include "flip98/effects/flip.hpp"

namespace flip98 {
namespace {

Effect soft_wipe(Flip& flip) {
    const int ramp = flip.arguments.number("ramp");
    // The edge moves a dot each step, and a dot follows it the later, the higher its rank.
    const auto step_of = [ramp](int x, int y) {
        return screen_width - 1 - x + ramp * dither_rank(x, y) / dither_ranks;
    };

    co_await flip.begin_mixing();
    for (const Beat beat : flip.pace.beats(screen_width + ramp)) {
        co_await flip.wait_for(beat);
        const Mask mask = Mask::of(dither_size, [&](int x, int y) { return beat.includes(step_of(x, y)); });
        co_await masked_copy(flip.screen, flip.new_picture(), mask);
    }
    co_await flip.finish();
}

}  // namespace

EffectDefinition soft_wipe_effect() {
    return {.name = "soft_wipe",
            .summary = "Wipes from the right behind a dithered ramp",
            .run = soft_wipe,
            .own_parameters = {Parameter::number("ramp", 0, screen_width, 160, "The ramp's width in dots")},
            .default_speed = "1.5"};
}

}  // namespace flip98
