#include "flip98/scene/drawing/animation.hpp"

#include "flip98/base/error.hpp"
#include "flip98/effects/graphics/metronome.hpp"
#include "flip98/scene/drawing/palette.hpp"

namespace flip98::drawing {

Arguments option::animation() {
    return {each("4f").list("TIME,...", 1, most_cels),
            arg::number("order", 0, most_cels - 1).named().list("CEL,...", 1, most_cels),
            arg::number("times", 1, 1'000'000).named("1"), arg::flag("loop"), arg::flag("palette")};
}

void check_animation(const CommandValues& values) {
    check_drawing(values);
    if (values.has("loop") && values.has("times")) throw Error{"give loop or times=, not both"};
    const auto is_too_short = [](std::int64_t each) { return Duration{2 * each} < Frames{1}; };
    if (std::ranges::any_of(values.all("each"), is_too_short))
        throw Error{"a cel cannot show for so short a time; write each=1f or more"};
}

Effect animate(Scene& scene, const CommandValues& values, Cels cels, std::function<Effect(const Cutting&)> show) {
    if (values.has("order")) {
        Cels ordered;
        for (const std::int64_t number : values.all("order")) ordered.push_back(cel_at(cels, number));
        cels = std::move(ordered);
    }
    const auto holds = values.all("each");
    graphics::Metronome metronome{scene.bus()};
    for (int turn = 0; values.has("loop") || turn < values.number("times"); ++turn) {
        for (std::size_t at = 0; at < cels.size(); ++at) {
            if (values.has("palette")) set_colours(scene, cels[at].palette());
            co_await show(cels[at]);
            const Duration hold = holds.empty() ? values.duration("each") : Duration{holds[at % holds.size()]};
            co_await metronome.after(hold);
        }
    }
}

}  // namespace flip98::drawing
