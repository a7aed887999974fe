// Wipes and blinds that draw nothing: each picture is on a page, and the shown page is switched between scan lines.
#include <algorithm>

#include "flip98/effects/flip.hpp"
#include "flip98/effects/order/field.hpp"
#include "flip98/effects/routines/beam.hpp"

namespace flip98 {
namespace {

/// For each line of the area, the step at which it changes.
Field line_order(const Arguments& given, int lines) {
    const int size = std::min(given.number("size"), lines);
    const std::vector<Motif>& all = motifs();
    const Field slat = std::ranges::find(all, given.choice("shape"), &Motif::name)->make({1, size}, Heading::down, 1);
    const int last_slat = std::max((lines - 1) / size, 1);
    const int lag = slat.count * given.number("lag") / 100;
    const int soft = (slat.count + lag) * given.number("soft") / 100;
    std::vector<int> steps(lines);
    for (int y = 0; y < lines; ++y)
        steps[y] = slat.at(0, y % size) + y / size * lag / last_slat + line_rank(y) * soft / dither_ranks;
    if (given.choice("direction") == "up") std::ranges::reverse(steps);
    Field order = Field::of(1, lines, std::move(steps));
    if (given.choice_as<bool>("reverse")) order.reverse();
    return order;
}

Effect beam_wipe(Flip& flip) {
    Screen& screen = flip.screen;
    const Rect area = flip.area;
    const Field order = line_order(flip.arguments, area.height);

    co_await flip.begin_mixing_pages(true);
    for (const Beat beat : flip.pace.every_frame(order.count)) {
        co_await flip.wait_for(beat);
        if (beat.to == beat.steps) break;
        co_await screen.blanking();
        BeamFollower beam{screen};
        for (int y = 0; y < area.height; ++y) beam.show_from(area.y + y, order.values[y] < beat.to, screen.palette());
        beam.show_from(area.y + area.height, false, screen.palette());
    }
    co_await flip.finish();
}

}  // namespace

EffectDefinition beam_wipe_effect() {
    return {.name = "beam_wipe",
            .summary = "Wipes by switching the shown page in mid-frame, and draws nothing",
            .run = beam_wipe,
            .own_parameters =
                {Parameter::choice("shape", {"wipe", "doors", "interlace", "stripes"}, "The order of a slat's lines"),
                 Parameter::choice("direction", {"down", "up"}, "Which way it travels"),
                 yes_no_parameter("reverse", "Whether the last comes first"),
                 Parameter::number("size", 1, screen_height, screen_height, "A slat's height in lines"),
                 Parameter::number("lag", 0, 2000, 0, "How late the last slat starts, in per cent of a slat's time"),
                 Parameter::number("soft", 0, 400, 0, "The interleaved edge's width, in per cent of the way"),
                 bouncing_ease_parameter(), rect_parameter()},
            .needs_back_page = true,
            .technique = "beam following, page switch in mid-frame"};
}

}  // namespace flip98
