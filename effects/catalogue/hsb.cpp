// Princess Maker 2 keeps its palette as hue, saturation and brightness, and moves those in 20 steps.
#include "flip98/effects/palette_route.hpp"

namespace flip98 {
namespace {

constexpr int hsb_steps = 20;

Effect hsb(Flip& flip) {
    const Arguments& given = flip.arguments;
    const PaletteRoute route = [&](const Picture& picture, Part half, int step) {
        const auto now = [&](std::string_view name, int unchanged) {
            return ramp(Ease::none, unchanged, given.number(name), step, hsb_steps);
        };
        // The hue goes on round the circle when it has got halfway or further.
        const int hue = given.number("hue");
        const int degrees =
            half == Part::in && hue >= 180 ? ramp(Ease::none, 360, hue, step, hsb_steps) : now("hue", 0);
        const HsbChange change{degrees, now("saturation", 100), now("brightness", 100)};
        return each_colour(picture.palette, [&](Rgb444 own) {
            const Rgb444 colour = step == 0 ? own : adjusted(own, change);
            const Rgb444 tinted = mixed({}, given.colour("colour"), lightness(colour), lightness(full_white));
            return mixed(colour, tinted, now("tint", 0), 100);
        });
    };
    co_await there_and_back(flip, given.choice_as<Part>("part"), hsb_steps, route);
}

}  // namespace

EffectDefinition hsb_effect() {
    return {.name = "hsb",
            .summary = "Moves hue, saturation and brightness away and back",
            .run = hsb,
            .own_parameters = {Parameter::number("hue", 0, 360, 0, "How far it turns, in degrees"),
                               Parameter::number("saturation", 0, 400, 100, "Per cent, at the far end"),
                               Parameter::number("brightness", 0, 400, 0, "Likewise"),
                               Parameter::number("tint", 0, 100, 0, "How far all colours become shades of one"),
                               colour_parameter("colour", "#fc8", "That one"), part_parameter(), ease_parameter()},
            .default_speed = "80f",
            .technique = "palette hue, saturation and brightness",
            .game = "Princess Maker 2"};
}

}  // namespace flip98
