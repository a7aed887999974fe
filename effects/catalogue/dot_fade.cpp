// The dot-mask fade of script engines: screen = (screen AND mask) OR (new AND NOT mask), for 15 masks.
#include "flip98/base/error.hpp"
#include "flip98/effects/flip.hpp"

namespace flip98 {
namespace {

constexpr int mask_count = 15;
constexpr int usual_mask_width = 32;

/// For each dot of a tile, the first mask that lets the new picture through. The last takes whatever is left.
struct Turns {
    int width;
    int height;
    std::vector<int> first_mask;

    int at(int x, int y) const { return first_mask[y * width + x % width]; }
};

Turns ordered_dither() {
    Turns turns{.width = 4, .height = 4};
    for (int dot = 0; dot < 16; ++dot)
        turns.first_mask.push_back(std::min(dither_rank(dot % 4, dot / 4) / 4, mask_count - 1));
    return turns;
}

/// The masks stand side by side, perhaps with a scratch strip after them.
int mask_width(const Picture& sheet) {
    if (sheet.width() == (mask_count + 1) * usual_mask_width) return usual_mask_width;
    if (sheet.width() % mask_count == 0) return sheet.width() / mask_count;
    throw Error{"{} dots are not 15 masks side by side, as 15 x 32 = 480 would be", sheet.width()};
}

/// White keeps the old dot, and black takes the new one.
Turns from_sheet(const Picture& sheet) {
    const int width = mask_width(sheet);
    const auto is_black = [](Rgb444 colour) { return distance(colour, {}) < distance(colour, {15, 15, 15}); };
    Turns turns{width, std::min(sheet.height(), screen_height)};
    for (int dot = 0; dot < width * turns.height; ++dot) {
        int mask = 0;
        while (mask < mask_count - 1 && !is_black(sheet.colour_at(mask * width + dot % width, dot / width))) ++mask;
        turns.first_mask.push_back(mask);
    }
    return turns;
}

Effect dot_fade(Flip& flip) {
    const Picture* const sheet = flip.arguments.picture("masks");
    const Turns turns = sheet ? from_sheet(*sheet) : ordered_dither();

    co_await flip.begin_mixing();
    for (const Beat beat : flip.pace.beats(mask_count)) {
        co_await flip.wait_for(beat);
        const Mask mask = Mask::of(turns.height, [&](int x, int y) { return beat.includes(turns.at(x, y)); });
        co_await masked_copy(flip.screen, flip.new_picture(), mask, flip.area);
    }
    co_await flip.finish();
}

}  // namespace

EffectDefinition dot_fade_effect() {
    return {.name = "dot_fade",
            .summary = "Lets the new picture through 15 dot masks",
            .run = dot_fade,
            .own_parameters = {{.name = "masks",
                                .type = Parameter::Type::picture,
                                .help = "A sheet of 15 masks side by side, white to black",
                                .check_picture = [](const Picture& sheet) { mask_width(sheet); }},
                               ease_parameter(),
                               rect_parameter()},
            .default_speed = "0.75",
            .technique = "masked copy, dissolve"};
}

}  // namespace flip98
