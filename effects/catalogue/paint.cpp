// The picture arrives one colour at a time, as those that were stored as lines and fills were drawn.
#include <algorithm>

#include "flip98/effects/flip.hpp"

namespace flip98 {
namespace {

Effect paint_by_colours(Flip& flip) {
    co_await flip.begin_mixing();
    const Picture& key = flip.arguments.choice("of") == "new" ? flip.new_picture() : flip.old_picture();
    const DotCounts dots = key.dot_counts();
    std::vector<int> order;
    std::ranges::copy_if(same_indices, std::back_inserter(order), [&](int index) { return dots[index] > 0; });
    const int sign = flip.arguments.choice("first") == "darkest" ? 1 : -1;
    std::ranges::sort(order, {}, [&](int index) { return std::pair{sign * lightness(key.palette[index]), index}; });

    Mask mask{std::vector<DotRow>(screen_height)};
    const DotRow inside = dots_between(flip.area.x, flip.area.x + flip.area.width);
    for (const Beat beat : flip.pace.beats(static_cast<int>(order.size()))) {
        co_await flip.wait_for(beat);
        unsigned indices = 0;
        for (int step = beat.from; step < beat.to; ++step) indices |= 1U << order[step];
        for (int y = flip.area.y; y < flip.area.y + flip.area.height; ++y) {
            combine_bytes(dots_with(key, y, low_word(indices)), inside.data(), mask.rows[y].data(), std::bit_and{});
        }
        co_await sparse_copy(flip.screen, flip.new_picture(), mask);
    }
    co_await flip.finish();
}

}  // namespace

EffectDefinition paint_effect() {
    return {.name = "paint",
            .summary = "Changes the dots of one colour after another",
            .run = paint_by_colours,
            .own_parameters = {Parameter::choice("of", {"new", "old"}, "Which picture's colours give the order"),
                               Parameter::choice("first", {"darkest", "lightest"}, "Which of them goes first"),
                               ease_parameter(), rect_parameter()},
            .default_speed = "2",
            .technique = "masked copy by colour"};
}

}  // namespace flip98
