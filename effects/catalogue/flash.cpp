// The strobes of TH02's and TH03's titles.
#include "flip98/effects/flip.hpp"

namespace flip98 {
namespace {

Effect flash(Flip& flip) {
    const Arguments& given = flip.arguments;
    const int period = given.number("period");
    const int count = given.number("count");
    const auto lit = [&](Rgb444 colour) {
        if (given.choice_as<bool>("negative")) colour = each_level(full_white, colour, std::minus{});
        return toned_towards(colour, given.colour("colour"), 100 - given.number("strength"));
    };

    co_await flip.begin_if_needed();
    const int change_at = count / 2 * period;  // Under the middle flash.
    for (const Beat beat : flip.pace.beats(count * period)) {
        co_await flip.wait_for(beat);
        const Palette& own = (beat.to > change_at ? flip.new_picture() : flip.old_picture()).palette;
        const Palette palette = (beat.to - 1) % period == 0 ? each_colour(own, lit) : own;
        if (beat.includes(change_at)) co_await flip.change_dots(palette);
        co_await flip.change_palette(palette);
    }
}

}  // namespace

EffectDefinition flash_effect() {
    return {
        .name = "flash",
        .summary = "Strobes by palette, and changes the picture under the middle flash",
        .run = flash,
        .own_parameters = {Parameter::number("count", 1, 100, 8, "How many flashes"),
                           Parameter::number("period", 2, 60, 2, "One step in so many is lit"),
                           colour_parameter("colour", "white", "The flash's"),
                           Parameter::number("strength", 0, 100, 100, "Per cent; with white, the tone less 100"),
                           yes_no_parameter("negative", "Whether a flash inverts the colours first"), ease_parameter()},
        .default_speed = "16f",
        .technique = "palette flash",
        .game = "Touhou 3 (TH03) title"};
}

}  // namespace flip98
