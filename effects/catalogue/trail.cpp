// The line trail of Xak II's title (v) and Rance III's opening (h).
#include <algorithm>

#include "flip98/effects/flip.hpp"

namespace flip98 {
namespace {

constexpr Work build_word{.registers = 4, .shifts = 1, .loads = 1, .stores = 1};

/// Draws from `from` up to `to` dots along the way, and fills the rest with the last `size` of them.
Effect repeat_rows(Flip& flip, Heading heading, int from, int to, int size) {
    co_await copy(flip.screen, flip.new_picture(), strip_of(flip.area, heading, from, to));
    const Rect band = strip_of(flip.area, heading, to - size, to);
    const Rect rest = strip_of(flip.area, heading, to, screen_height);
    const auto row_for = [&](int y) { return band.y + (y - band.y + screen_height * band.height) % band.height; };
    std::vector<RowPlacement> rows;
    std::vector<Piece> pieces;
    for (int y = rest.y; y < rest.y + rest.height; ++y) {
        if (rest.width == screen_width) {
            rows.push_back({.picture_row = row_for(y), .line = y, .present_line = row_for(y)});
        } else {
            pieces.push_back({{rest.x, row_for(y), rest.width, 1}, {rest.x, y}});
        }
    }
    co_await place_rows(flip.screen, flip.new_picture(), rows);
    co_await copy(flip.screen, flip.new_picture(), pieces);
}

/// The same in one copy that begins with a whole word, so that none has to be read first.
Effect repeat_columns(Flip& flip, Heading heading, int from, int to, int size) {
    const int start = from - from % dots_per_word;
    const Rect band = strip_of(flip.area, heading, to - size, to);
    flip.screen.bus().work(build_word * (words_in_repeat(band.width) * band.height * flip.screen.planes()));
    const Picture drawn = pasted(repeated_columns(flip.new_picture(), band.x, band.width), flip.new_picture(),
                                 strip_of(flip.area, heading, start, to));
    co_await copy(flip.screen, drawn, strip_of(flip.area, heading, start, screen_width));
}

Effect trail(Flip& flip) {
    const Heading heading = optional_direction(flip.arguments, "direction")
                                .value_or(flip.arguments.choice("type") == "v" ? Heading::down : Heading::right);
    const int length = length_of(flip.area, heading);
    const int band = flip.arguments.number("step");
    const auto repeat = is_vertical(heading) ? repeat_rows : repeat_columns;

    co_await flip.begin_mixing();
    flip.morph_at_once();
    for (const Beat beat : flip.pace.beats(divide_up(length, band))) {
        co_await flip.wait_for(beat);
        co_await repeat(flip, heading, beat.from * band, beat.to * band, band);
    }
    co_await flip.finish();
}

}  // namespace

EffectDefinition trail_effect() {
    return {
        .name = "trail",
        .summary = "Draws a band at a time, repeating it over the unfinished part",
        .run = trail,
        .own_parameters = {Parameter::choice("type", {"v", "h"}, "From the top down, or from the left"),
                           Parameter::number("step", 1, screen_width, 1, "The band's size in dots"),
                           optional_direction_parameter("direction", "auto", "Which way it travels, in place of type"),
                           ease_parameter(), rect_parameter()},
        .default_speed = "2",
        .technique = "plain copy, line trail",
        .rivals = {"type", "direction"}};
}

}  // namespace flip98
