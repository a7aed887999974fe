// One colour scheme turns into another, as in the opening of Princess Maker.
#include "flip98/effects/palette_route.hpp"

namespace flip98 {
namespace {

std::uint16_t kept_entries(std::string_view list) {
    unsigned entries = 0;
    if (list.empty()) return 0;
    for (const int index : numbers_in(list, 0, palette_size - 1)) entries |= 1U << index;
    return low_word(entries);
}

Effect morph_palette(Flip& flip) {
    flip.keep_dots_if_flat();
    const Picture& from = flip.old_picture();
    const Picture& to = flip.new_picture();
    const Blend& blend = chosen_blend(flip.arguments);

    // Other dots come in halfway, when each of their colours has met its partner among the old ones.
    const bool only_palette = same_dots(from, to);
    const Palette end = morphed(from.palette, to.palette, 1, 1, kept_entries(flip.arguments.text("keep")));
    const std::array far = only_palette ? std::array{end, end} : halfway_palettes(from, to, flip.screen.colours());
    const PaletteRoute route = [&](const Picture& picture, Part half, int step) {
        return blend.at(picture.palette, far.at(half == Part::out ? 0 : 1), half, step);
    };
    co_await there_and_back(flip, only_palette ? Part::out : Part::both, blend.steps, route);
}

}  // namespace

EffectDefinition morph_effect() {
    return {.name = "morph",
            .summary = "Turns one palette into the other, and changes the dots halfway if they differ",
            .run = morph_palette,
            .own_parameters = {blend_parameter("even"),
                               text_parameter("keep", "", "Entries that stay as they are, if only the palette changes",
                                              [](std::string_view list) { kept_entries(list); }),
                               ease_parameter()},
            .default_speed = "1.5",
            .technique = "palette morph",
            .game = "Princess Maker"};
}

}  // namespace flip98
