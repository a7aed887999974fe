// A fade by palette alone. The veil belongs to the screen, so it stays down until some later effect lifts it.
#include <algorithm>

#include "flip98/effects/flip.hpp"

namespace flip98 {
namespace {

Effect lower_veil(Flip& flip, Pace pace, Rgb444 colour) {
    const int before = flip.screen.veil().level;
    for (const Beat beat : pace.beats(Veil::opaque)) {
        co_await flip.wait_for(beat);
        co_await flip.screen.blanking();  // A palette write in mid-frame would split the picture.
        flip.screen.set_veil({colour, std::max(before, beat.to)});
    }
}

Effect lift_veil(Flip& flip, Pace pace, Rgb444 colour) {
    for (const Beat beat : pace.beats(Veil::opaque)) {
        co_await flip.wait_for(beat);
        co_await flip.screen.blanking();
        flip.screen.set_veil({colour, Veil::opaque - beat.to});
    }
}

Effect veil(Flip& flip) {
    const auto part = flip.arguments.choice_as<Part>("part");
    const Veil found = flip.screen.veil();
    const Rgb444 colour = found.level > 0 ? found.colour : flip.arguments.colour("colour");
    const bool changes_picture = flip.new_picture() != flip.old_picture();

    if (changes_picture) co_await flip.begin();
    if (part == Part::in) {
        co_await flip.screen.blanking();
        flip.screen.set_veil({colour, Veil::opaque});
    } else {
        co_await lower_veil(flip, flip.pace_of(Part::out, part), colour);
    }
    if (changes_picture) co_await flip.cut_unseen();
    if (part != Part::out) co_await lift_veil(flip, flip.pace_of(Part::in, part), colour);
}

}  // namespace

EffectDefinition veil_effect() {
    return {
        .name = "veil",
        .summary = "Fades out by palette, swaps, and fades in",
        .run = veil,
        .own_parameters = {colour_parameter("colour", "black", "What it fades to"), part_parameter(), ease_parameter()},
        .technique = "palette fade"};
}

}  // namespace flip98
