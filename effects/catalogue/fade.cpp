// Fades by palette alone: master.lib's tone fade, the step fade of TH01 and System-98, and their kin.
#include "flip98/effects/palette_route.hpp"

namespace flip98 {
namespace {

Effect fade(Flip& flip) {
    // A picture of one colour is the far end itself, so only one half is needed.
    const std::optional<Rgb444> ends_flat = only_colour_of(flip.new_picture());
    const std::optional<Rgb444> begins_flat = only_colour_of(flip.old_picture());
    const Part from_colour = begins_flat ? Part::in : Part::both;
    const Palette far = all_of_colour(ends_flat.value_or(begins_flat.value_or(flip.arguments.colour("colour"))));
    const Blend& blend = chosen_blend(flip.arguments);
    const PaletteRoute route = [&](const Picture& picture, Part half, int step) {
        return blend.at(picture.palette, far, half, step);
    };
    flip.keep_dots_if_flat();
    co_await there_and_back(flip, ends_flat ? Part::out : from_colour, blend.steps, route);
}

}  // namespace

EffectDefinition fade_effect() {
    return {.name = "fade",
            .summary = "Fades to a colour and back, or only one way if a picture is of one colour",
            .run = fade,
            .own_parameters = {colour_parameter("colour", "black", "What it fades through"), blend_parameter("tone"),
                               ease_parameter()},
            .default_speed = "72f",
            .technique = "palette fade",
            .game = "master.lib"};
}

}  // namespace flip98
