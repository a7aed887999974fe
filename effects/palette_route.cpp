#include "flip98/effects/palette_route.hpp"

#include <algorithm>

#include "flip98/base/text.hpp"

namespace flip98 {
namespace {

/// Multiplying out the three levels of each entry.
constexpr Work palette_sums{.registers = 9 * palette_size,
                            .shifts = 6 * palette_size,
                            .loads = 3 * palette_size,
                            .stores = 3 * palette_size,
                            .loops = palette_size};

constexpr int tone_steps = 18;
constexpr int level_steps = 16;
constexpr int steps_per_entry = 4;
constexpr int steps_per_gun = 15;

template <typename Change>
Palette each_pair(Palette own, const Palette& far, Change change) {
    for (int index = 0; index < palette_size; ++index) own[index] = change(own[index], far[index], index);
    return own;
}

/// master.lib shows the first tone for a step, moves it by 6 sixteen times, and ends with the 4 that are left.
Palette by_tone(const Palette& own, const Palette& far, Part half, int step) {
    const int percent = std::clamp(half == Part::out ? 100 - 6 * (step - 1) : 6 * (tone_steps - 1 - step), 0, 100);
    return each_pair(own, far,
                     [percent](Rgb444 colour, Rgb444 end, int) { return toned_towards(colour, end, percent); });
}

Palette by_levels(const Palette& own, const Palette& far, Part half, int step) {
    return half == Part::out ? stepped(own, far, step) : stepped(far, own, level_steps - step);
}

Palette by_ceiling(const Palette& own, const Palette& far, Part /*half*/, int step) {
    return stepped(far, own, level_steps - step);
}

Palette evenly(const Palette& own, const Palette& far, Part /*half*/, int step) { return morphed(own, far, step, 20); }

Palette by_entries(const Palette& own, const Palette& far, Part /*half*/, int step) {
    IndexMap order = same_indices;
    std::ranges::sort(order, {}, [&](int index) { return std::pair{distance(own[index], far[index]), index}; });
    return each_pair(own, far, [&](Rgb444 colour, Rgb444 end, int index) {
        const auto turn = static_cast<int>(std::ranges::find(order, index) - order.begin());
        return mixed(colour, end, std::clamp(step - turn * steps_per_entry, 0, steps_per_entry), steps_per_entry);
    });
}

Palette by_guns(const Palette& own, const Palette& far, Part /*half*/, int step) {
    return each_pair(own, far, [step](Rgb444 colour, Rgb444 end, int) {
        const auto at = [&](int turn) {
            return mixed(colour, end, std::clamp(step - turn * steps_per_gun, 0, steps_per_gun), steps_per_gun);
        };
        return Rgb444{.red = at(2).red, .green = at(1).green, .blue = at(0).blue};
    });
}

constexpr std::array<Blend, 6> blends{{
    {"tone", tone_steps, by_tone},
    {"step", level_steps, by_levels},
    {"even", 20, evenly},
    {"ceiling", level_steps, by_ceiling},
    {"entries", palette_size* steps_per_entry, by_entries},
    {"guns", 3 * steps_per_gun, by_guns},
}};

}  // namespace

Effect there_and_back(Flip& flip, Part part, int steps, const PaletteRoute& route) {
    co_await flip.begin_if_needed();
    if (part != Part::in) {
        for (const Beat beat : flip.pace_of(Part::out, part).beats(steps)) {
            co_await flip.wait_for(beat);
            flip.screen.bus().work(palette_sums);
            if (beat.to < steps) co_await flip.change_palette(route(flip.old_picture(), Part::out, beat.to));
        }
    }
    co_await flip.change_dots(route(flip.new_picture(), Part::in, steps));
    if (part == Part::out) co_return;
    for (const Beat beat : flip.pace_of(Part::in, part).beats(steps)) {
        co_await flip.wait_for(beat);
        flip.screen.bus().work(palette_sums);
        co_await flip.change_palette(route(flip.new_picture(), Part::in, steps - beat.to));
    }
}

Parameter blend_parameter(std::string_view usual) {
    Parameter parameter = Parameter::choice("style", names_of(blends), "How the levels move");
    parameter.usual = usual;
    return parameter;
}

const Blend& chosen_blend(const Arguments& arguments) { return blends.at(arguments.choice_as<int>("style")); }

}  // namespace flip98
