// An effect defined outside the library, and what it costs on three machines. docs/writing-effects.md goes with it.
#include <algorithm>
#include <iostream>

#include "flip98/effects/flip.hpp"
#include "flip98/effects/stage.hpp"

using namespace flip98;

/// The new picture runs down in columns of one word, each a little behind the one on its left.
Effect rain(Flip& flip) {
    constexpr int columns = screen_width / dots_per_word;
    const int lag = flip.arguments.number("lag");

    co_await flip.begin_mixing();
    for (const Beat beat : flip.pace.beats(screen_height + lag * (columns - 1))) {
        co_await flip.wait_for(beat);
        for (int column = 0; column < columns; ++column) {
            const int top = std::clamp(beat.from - lag * column, 0, screen_height);
            const int bottom = std::clamp(beat.to - lag * column, 0, screen_height);
            flip.screen.bus().work({.registers = 6, .jumps = 3});  // What the two lines above cost a period CPU.
            co_await copy(flip.screen, flip.new_picture(), {column * dots_per_word, top, dots_per_word, bottom - top});
        }
    }
    co_await flip.finish();
}

int main() try {
    const EffectDefinition effect{
        .name = "rain",
        .summary = "Runs down in columns",
        .run = rain,
        .own_parameters = {Parameter::number("lag", 0, 50, 8, "How many lines each column is behind the last")}};

    for (const char* const machine : {"uv11", "da", "xe10"}) {
        Stage stage{find_profile(machine)};
        stage.show(Picture::flat({0, 0, 8}));
        stage.queue(effect, Picture::flat({15, 12, 2}), {"lag=12", "speed=20f"});
        while (!stage.done()) stage.next_frame();
        std::cout << machine << ": " << stage.frames_taken() << " frames\n";
    }
} catch (const std::exception& error) {
    std::cerr << error.what() << '\n';
    return 1;
}
