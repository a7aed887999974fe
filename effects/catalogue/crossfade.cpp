// Sixteen colours have no alpha. The nearest that they allow is a fine ordered dissolve.
#include "flip98/effects/flip.hpp"

namespace flip98 {
namespace {

Effect crossfade(Flip& flip) {
    co_await flip.begin_mixing();
    for (const Beat beat : flip.pace.beats(dither_ranks)) {
        co_await flip.wait_for(beat);
        const Mask mask = Mask::of(dither_size, [&](int x, int y) { return beat.includes(dither_rank(x, y)); });
        co_await masked_copy(flip.screen, flip.new_picture(), mask, flip.area);
    }
    co_await flip.finish();
}

}  // namespace

EffectDefinition crossfade_effect() {
    return {.name = "crossfade",
            .summary = "Dissolves through 64 levels of ordered dither",
            .run = crossfade,
            .own_parameters = {ease_parameter(), rect_parameter()},
            .default_speed = "1.5",
            .technique = "masked copy, dissolve"};
}

}  // namespace flip98
