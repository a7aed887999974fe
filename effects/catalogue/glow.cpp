// One entry is rewritten each frame, as the background of TH03's title is.
#include "flip98/effects/palette_route.hpp"

namespace flip98 {
namespace {

constexpr int glow_steps = 15;

Effect glow(Flip& flip) {
    const std::array entries{chosen_entry(flip.arguments, flip.old_picture(), flip.screen.colours()),
                             chosen_entry(flip.arguments, flip.new_picture(), flip.screen.colours())};
    const PaletteRoute route = [&](const Picture& picture, Part half, int step) {
        Palette palette = picture.palette;
        Rgb444& colour = palette[entries.at(half == Part::out ? 0 : 1)];
        colour = mixed(colour, flip.arguments.colour("colour"), step, glow_steps);
        return palette;
    };
    co_await there_and_back(flip, flip.arguments.choice_as<Part>("part"), glow_steps, route);
}

}  // namespace

EffectDefinition glow_effect() {
    return {
        .name = "glow",
        .summary = "Ramps a single palette entry to a colour and back",
        .run = glow,
        .own_parameters = {entry_parameter("commonest", "Which one"),
                           colour_parameter("colour", "white", "What it ramps to"), part_parameter(), ease_parameter()},
        .default_speed = "1.5",
        .technique = "palette, single-entry ramp",
        .game = "Touhou 3 (TH03) title"};
}

}  // namespace flip98
