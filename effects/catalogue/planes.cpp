// A picture that is stored plane by plane, and loaded straight into the shown page.
#include "flip98/effects/flip.hpp"

namespace flip98 {
namespace {

Effect load_planes(Flip& flip) {
    const Bus bus = flip.screen.bus();
    const bool upwards = flip.arguments.choice("direction") == "up";
    co_await flip.begin_mixing();
    for (const Beat beat : flip.pace.beats(flip.screen.planes() * screen_height)) {
        co_await flip.wait_for(beat);
        for (int step = beat.from; step < beat.to; ++step) {
            const int plane = step / screen_height;
            const int offset = row_bytes * (upwards ? screen_height - 1 - step % screen_height : step % screen_height);
            bus.work({.registers = 2, .loops = 1});
            bus.upload(address::planes[plane] + offset, flip.new_picture().plane(plane).subspan(offset, row_bytes));
            co_await bus.give_way();
        }
    }
    co_await flip.finish();
}

}  // namespace

EffectDefinition planes_effect() {
    return {.name = "planes",
            .summary = "Loads planes B, R, G and E one after another, through colours that belong to neither picture",
            .run = load_planes,
            .own_parameters = {Parameter::choice("direction", {"down", "up"}, "Which way each plane is filled"),
                               ease_parameter()},
            .default_speed = "2.5",
            .technique = "plain copy, a plane at a time"};
}

}  // namespace flip98
