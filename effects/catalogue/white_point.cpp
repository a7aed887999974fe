// The falling white point of TH04's title: line art on white gains its colours.
#include "flip98/effects/palette_route.hpp"

namespace flip98 {
namespace {

constexpr int ink_steps = 15;
constexpr int ceiling_steps = 63;

Effect white_point(Flip& flip) {
    const int ink = chosen_entry(flip.arguments, flip.new_picture(), flip.screen.colours());
    const PaletteRoute route = [ink](const Picture& picture, Part, int steps_left) {
        // In 256ths, as the game keeps its levels. It falls by 4 a frame.
        const int ceiling = std::min(4 * steps_left, 255);
        Palette palette = stepped(all_of_colour(full_white), picture.palette, 15 - ceiling / 16);
        const Rgb444 drawn = mixed({}, full_white, std::max(steps_left - ceiling_steps, 0), ink_steps);
        palette[ink] = mixed(picture.palette[ink], drawn, std::min(steps_left, ceiling_steps), ceiling_steps);
        return palette;
    };
    co_await there_and_back(flip, Part::in, ink_steps + ceiling_steps, route);
}

}  // namespace

EffectDefinition white_point_effect() {
    return {.name = "white_point",
            .summary = "Turns all white, drops one entry to black, and lets the rest fall to their colours",
            .run = white_point,
            .own_parameters = {entry_parameter("darkest", "That of the line art"), ease_parameter()},
            .default_speed = "78f",
            .technique = "palette, falling white point",
            .game = "Touhou 4 (TH04) title"};
}

}  // namespace flip98
