// One picture slides over, off or against the other. The EGC moves what stays in sight, and the rest is drawn.
#include <algorithm>

#include "flip98/effects/flip.hpp"
#include "flip98/effects/routines/movement.hpp"

namespace flip98 {
namespace {

enum class Layout : std::uint8_t { whole, doors, quarters, slats, bands, combs };

std::vector<Pane> panes_of(const Flip& flip, Motion motion) {
    const Rect area = flip.area;
    const auto heading = flip.arguments.choice_as<Heading>("direction");
    const auto layout = flip.arguments.choice_as<Layout>("layout");
    const auto half = [](Rect of, Heading way, bool second) {
        const int length = length_of(of, way);
        return second ? strip_of(of, way, length / 2, length) : strip_of(of, way, 0, length / 2);
    };
    if (layout == Layout::whole) return {{area, heading}};
    if (layout == Layout::doors) {
        const Heading first = motion == Motion::cover ? heading : opposite(heading);
        return {{half(area, heading, false), first}, {half(area, heading, true), opposite(first)}};
    }
    if (layout == Layout::quarters) {
        const Rect top = half(area, Heading::down, false);
        const Rect bottom = half(area, Heading::down, true);
        return {{half(top, Heading::right, false), Heading::right},
                {half(top, Heading::right, true), Heading::down},
                {half(bottom, Heading::right, true), Heading::left},
                {half(bottom, Heading::right, false), Heading::up}};
    }
    const Heading cut = layout == Layout::slats ? heading : crosswise(heading);
    const int size = flip.arguments.number("size");
    std::vector<Pane> panes;
    for (int from = 0; from < length_of(area, cut); from += size) {
        const bool turned = layout == Layout::combs && panes.size() % 2 != 0;
        panes.push_back({strip_of(area, cut, from, from + size), turned ? opposite(heading) : heading});
    }
    return panes;
}

Effect slide(Flip& flip) {
    const auto motion = flip.arguments.choice_as<Motion>("motion");
    const int step = flip.arguments.number("step");
    std::vector<Pane> panes = panes_of(flip, motion);
    const int count = static_cast<int>(panes.size());
    int longest = 0;
    for (const Pane& pane : panes) longest = std::max(longest, length_of(pane.area, pane.heading));
    const int own_steps = divide_up(longest, step);
    const int lag = count > 1 ? own_steps * flip.arguments.number("lag") / 100 : 0;

    co_await flip.begin_mixing();
    for (const Beat beat : flip.pace.beats(own_steps + lag)) {
        co_await flip.wait_for(beat);
        for (int number = 0; Pane & pane : panes) {
            const int late = lag * number++ / std::max(count - 1, 1);
            const int way = std::clamp((beat.to - late) * step, 0, longest);
            pane.from = std::exchange(pane.to, way * length_of(pane.area, pane.heading) / longest);
        }
        co_await slide_panes(flip.screen, motion, flip.old_picture(), flip.new_picture(), panes);
    }
    co_await flip.finish();
}

}  // namespace

EffectDefinition slide_effect() {
    return {.name = "slide",
            .summary = "Slides the new picture over the old, the old off the new, or both together",
            .run = slide,
            .own_parameters =
                {Parameter::choice("motion", {"cover", "uncover", "push"}, "Which of them moves: new, old or both"),
                 direction_parameter(Heading::down),
                 Parameter::choice("layout", {"whole", "doors", "quarters", "slats", "bands", "combs"},
                                   "Into which parts it is cut"),
                 Parameter::number("size", 1, screen_width, 80, "The width of a slat, band or comb's tooth"),
                 Parameter::number("lag", 0, 2000, 0, "How late the last part starts, in per cent of a part's time"),
                 Parameter::number("step", 1, screen_width, 8, "The advance in dots"), bouncing_ease_parameter(),
                 rect_parameter()},
            .technique = "EGC movement"};
}

}  // namespace flip98
