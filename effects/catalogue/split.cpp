// master.lib's split screen: each of the GDC's two partitions has a start address of its own, so two bands scroll
// apart. The upper one is never further along in memory than the lower, or they would need the same words.
#include <algorithm>

#include "flip98/effects/flip.hpp"

namespace flip98 {
namespace {

/// Draws what comes into sight when a band's start address goes from `from` to `to` words beyond its own.
Effect draw_band_edge(Flip& flip, Rect band, int from, int to) {
    const int width = std::abs(to - from) * dots_per_word;
    if (to > from) {  // Leftwards: each line runs on into the row below.
        const int x = from * dots_per_word;
        co_await copy(flip.screen, flip.new_picture(), {x, band.y, width, band.height}, {x, band.y + 1});
    } else if (to < from) {  // Rightwards: it begins on the row above, and line 0 at the end of the plane.
        const int x = screen_width + to * dots_per_word;
        const int wrapped = band.y == 0 ? 1 : 0;
        const int first_dot = 8 * plane_bytes + to * dots_per_word;
        co_await copy(flip.screen, flip.new_picture(), {x, 0, width, wrapped},
                      {first_dot % screen_width, first_dot / screen_width});
        co_await copy(flip.screen, flip.new_picture(), {x, band.y + wrapped, width, band.height - wrapped},
                      {x, band.y + wrapped - 1});
    }
}

Effect split(Flip& flip) {
    const int line = flip.arguments.number("line");
    const std::string_view direction = flip.arguments.choice("direction");
    const auto starts_at = [&](int words) {
        const int ahead = std::min(2 * words, row_words);
        if (direction == "left") return std::array{words, ahead};
        return direction == "right" ? std::array{-ahead, -words} : std::array{-words, words};
    };

    co_await flip.begin_mixing();
    flip.leave_time_to_redraw();
    for (const Beat beat : flip.pace.beats(row_words)) {
        co_await flip.wait_for(beat);
        const std::array before = starts_at(beat.from);
        const std::array after = starts_at(beat.to);
        co_await flip.screen.split_at(line, after[0], after[1]);
        co_await draw_band_edge(flip, {0, 0, screen_width, line}, before[0], after[0]);
        co_await draw_band_edge(flip, {0, line, screen_width, screen_height - line}, before[1], after[1]);
    }
    co_await flip.finish();
}

}  // namespace

EffectDefinition split_effect() {
    return {.name = "split",
            .summary = "Scrolls two bands sideways, each by a GDC partition of its own",
            .run = split,
            .own_parameters = {Parameter::choice("direction", {"apart", "left", "right"},
                                                 "Opposite ways, or one way at two speeds"),
                               Parameter::number("line", 1, screen_height - 1, 200, "Where the lower band begins"),
                               ease_parameter()},
            .default_speed = "80f",
            .technique = "GDC scroll, split screen",
            .game = "master.lib"};
}

}  // namespace flip98
