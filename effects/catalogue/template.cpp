// A template for your own effect: doors that open from the middle. docs/writing-effects.md goes with it.
// Copy this file to NAME.cpp, change "template" to NAME in the last function, and add NAME to effects/CMakeLists.txt.
#include <algorithm>

#include "flip98/effects/flip.hpp"

namespace flip98 {
namespace {

// An effect is a coroutine that reads like the period routine. Whatever may take time is awaited.
Effect doors(Flip& flip) {
    // Arguments arrive checked against the declaration below.
    const int step = flip.arguments.number("step");
    const int middle = screen_width / 2;

    // Readies the back page, and finds the new picture a place in the palette beside the old one.
    co_await flip.begin_mixing();

    // The pace spreads the steps over `speed`. A beat is all the steps that are due at one vertical sync.
    for (const Beat beat : flip.pace.beats(divide_up(middle, step))) {
        co_await flip.wait_for(beat);
        const int from = beat.from * step;
        const int to = std::min(beat.to * step, middle);

        // The routines charge their own time. Declare what your code would cost the period CPU besides.
        flip.screen.bus().work({.registers = 6, .loads = 2, .jumps = 1});

        // They also choose between CPU, GRCG and EGC. For anything else, flip.screen.bus() has the ports and VRAM.
        co_await copy(flip.screen, flip.new_picture(), {middle - to, 0, to - from, screen_height});
        co_await copy(flip.screen, flip.new_picture(), {middle + from, 0, to - from, screen_height});
    }

    // Leaves the new picture in its own indices and palette, for the effects that follow.
    co_await flip.finish();
}

}  // namespace

// Parsing, error messages, `flip98 list effects` and the reference page all come from this. Every effect also takes
// `speed`, `palette` and `method`.
EffectDefinition template_effect() {
    return {.name = "template",
            .summary = "Opens from the middle to both sides",
            .run = doors,
            .own_parameters = {Parameter::number("step", 1, screen_width / 2, 8, "The advance in dots")}};
}

}  // namespace flip98
