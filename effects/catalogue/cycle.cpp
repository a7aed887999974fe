// Palette cycling: the colours of some entries go round, and the picture seems to move.
#include <algorithm>

#include "flip98/effects/flip.hpp"

namespace flip98 {
namespace {

/// The entries that take part, in the order in which they hand their colours on.
std::vector<int> ring_of(const Flip& flip, const Palette& palette) {
    const int highest = flip.screen.colours() - 1;
    IndexMap order = same_indices;
    if (flip.arguments.choice("order") == "lightness") {
        std::ranges::sort(std::span{order}.first(highest + 1), {},
                          [&](int index) { return std::pair{lightness(palette[index]), index}; });
    }
    const int first = std::min(flip.arguments.number("first"), highest);
    const int last = std::min(flip.arguments.number("last"), highest);
    std::vector<int> ring(order.begin() + std::min(first, last), order.begin() + std::max(first, last) + 1);
    if (first > last) std::ranges::reverse(ring);
    return ring;
}

Effect cycle(Flip& flip) {
    const int size = static_cast<int>(ring_of(flip, {}).size());
    const int steps = size * flip.arguments.number("turns");

    co_await flip.begin_if_needed();
    for (const Beat beat : flip.pace.beats(steps)) {
        co_await flip.wait_for(beat);
        const Palette& own = (beat.to > steps / 2 ? flip.new_picture() : flip.old_picture()).palette;
        const std::vector<int> ring = ring_of(flip, own);
        Palette palette = own;
        for (int place = 0; place < size; ++place) palette[ring[(place + beat.to) % size]] = own[ring[place]];
        if (beat.includes(steps / 2)) co_await flip.change_dots(palette);
        co_await flip.change_palette(palette);
    }
}

}  // namespace

EffectDefinition cycle_effect() {
    return {.name = "cycle",
            .summary = "Passes colours round a ring of entries, and changes the picture halfway",
            .run = cycle,
            .own_parameters = {Parameter::number("first", 0, 15, 8, "The ring's first entry"),
                               Parameter::number("last", 0, 15, 15, "Its last; if lower, the colours go the other way"),
                               Parameter::choice("order", {"index", "lightness"}, "How the entries are counted"),
                               Parameter::number("turns", 1, 1000, 2, "How often they go round"), ease_parameter()},
            .default_speed = "2",
            .technique = "palette cycling"};
}

}  // namespace flip98
