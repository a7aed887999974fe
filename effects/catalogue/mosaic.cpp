// Each block takes the colour of its middle dot, and the blocks grow or shrink.
#include "flip98/effects/flip.hpp"
#include "flip98/effects/routines/movement.hpp"

namespace flip98 {
namespace {

std::vector<int> block_sizes(std::string_view text) { return numbers_in(text, 1, screen_width); }

Effect mosaic(Flip& flip) {
    std::vector<int> sizes = block_sizes(flip.arguments.text("sizes"));
    const int old_steps = flip.arguments.choice("of") == "both" ? static_cast<int>(sizes.size()) : 0;
    const std::vector<int> rising(sizes.rbegin(), sizes.rbegin() + old_steps);
    sizes.insert(sizes.begin(), rising.begin(), rising.end());
    sizes.push_back(1);
    const auto axes = flip.arguments.choice_as<Axes>("axis");

    Scaler scaler{flip.screen};
    co_await flip.begin_mixing();
    if (old_steps == 0) flip.morph_at_once();
    for (const Beat beat : flip.pace.beats(static_cast<int>(sizes.size()))) {
        co_await flip.wait_for(beat);
        const int size = sizes[beat.to - 1];
        const Point block{axes == Axes::vertical ? 1 : size, axes == Axes::horizontal ? 1 : size};
        co_await scaler.mosaic(beat.to <= old_steps ? flip.old_picture() : flip.new_picture(), flip.area, block);
    }
    co_await flip.finish();
}

}  // namespace

EffectDefinition mosaic_effect() {
    return {
        .name = "mosaic",
        .summary = "Coarsens the old picture into blocks, and sharpens the new one out of them",
        .run = mosaic,
        .own_parameters = {text_parameter("sizes", "48 32 24 16 12 8 4 2", "The new picture's blocks in dots, in order",
                                          [](std::string_view text) { block_sizes(text); }),
                           Parameter::choice("of", {"both", "new"}, "Whether the old picture coarsens first"),
                           axes_parameter("axis", Axes::both, "Along which the blocks extend"), ease_parameter(),
                           rect_parameter()},
        .default_speed = "1.5",
        .technique = "CPU scaling, mosaic"};
}

}  // namespace flip98
