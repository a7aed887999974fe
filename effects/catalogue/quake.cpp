// A cut that lands with a GDC shake.
#include "flip98/effects/shaking.hpp"

namespace flip98 {
namespace {

Effect quake(Flip& flip) {
    co_await flip.begin_if_needed();
    co_await flip.change_picture();
    co_await shake_by_scrolling(flip, flip.new_picture());
}

}  // namespace

EffectDefinition quake_effect() {
    return {.name = "quake",
            .summary = "Cuts to the new picture, and jolts it by GDC scroll",
            .run = quake,
            .own_parameters = shaking_parameters(16, Axes::vertical),
            .default_speed = "0.75",
            .technique = "GDC shake"};
}

}  // namespace flip98
