// The EGC shake of TH04 and TH05: a rectangle is copied onto itself, a few dots off.
#include "flip98/effects/shaking.hpp"

namespace flip98 {
namespace {

Effect jolt(Flip& flip) {
    co_await flip.begin_if_needed();
    co_await flip.change_picture();
    co_await shake_by_copies(flip, flip.new_picture());
}

}  // namespace

EffectDefinition jolt_effect() {
    return {.name = "jolt",
            .summary = "Cuts to the new picture, if there is one, and shakes a rectangle of it by shifted copies",
            .run = jolt,
            .own_parameters = shaking_parameters(2, Axes::both),
            .default_speed = "0.75",
            .technique = "EGC shake",
            .game = "Touhou 4 and 5 (TH04, TH05)"};
}

}  // namespace flip98
