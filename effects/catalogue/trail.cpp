// The line trail of Xak II's title (v) and Rance III's opening (h).
#include <algorithm>

#include "flip98/effects/flip.hpp"

namespace flip98 {
namespace {

constexpr Work build_word{.registers = 4, .shifts = 1, .loads = 1, .stores = 1};

Effect trail_down(Flip& flip, int from, int to, int band) {
    co_await copy(flip.screen, flip.new_picture(), {0, from, screen_width, to - from});
    std::vector<RowPlacement> rest;
    for (int y = to; y < screen_height; ++y) {
        const int row = to - band + (y - to) % band;
        rest.push_back({.picture_row = row, .line = y, .present_line = row});
    }
    co_await place_rows(flip.screen, flip.new_picture(), rest);
}

Effect trail_across(Flip& flip, int from, int to, int band) {
    co_await copy(flip.screen, flip.new_picture(), {from, 0, to - from, screen_height});
    if (to == screen_width) co_return;
    flip.screen.bus().work(build_word * (words_in_repeat(band) * screen_height * flip.screen.planes()));
    const Picture rest = repeated_columns(flip.new_picture(), to - band, band);
    co_await copy(flip.screen, rest, {to, 0, screen_width - to, screen_height});
}

Effect trail(Flip& flip) {
    const bool down = flip.arguments.choice("type") == "v";
    const int length = down ? screen_height : screen_width;
    const int band = flip.arguments.number("step");
    const auto draw = down ? trail_down : trail_across;

    co_await flip.begin_mixing();
    flip.morph_at_once();
    for (const Beat beat : flip.pace.beats(divide_up(length, band))) {
        co_await flip.wait_for(beat);
        co_await draw(flip, beat.from * band, std::min(beat.to * band, length), band);
    }
    co_await flip.finish();
}

}  // namespace

EffectDefinition trail_effect() {
    return {.name = "trail",
            .summary = "Draws a band at a time, repeating it over the unfinished part",
            .run = trail,
            .own_parameters = {Parameter::choice("type", {"v", "h"}, "From the top down, or from the left"),
                               Parameter::number("step", 1, screen_width, 1, "The band's size in dots")},
            .default_speed = "2"};
}

}  // namespace flip98
