// A wipe with an ordered dither where an alpha ramp would be.
#include "flip98/effects/order/order_map.hpp"

namespace flip98 {
namespace {

/// The edge moves a dot each step, and a dot follows it the later, the higher its rank.
OrderMap soft_edge(Rect area, Heading heading, int ramp) {
    const int length = length_of(area, heading);
    const Point way = travelled(heading, 1);
    const int first = is_backward(heading) ? length - 1 : 0;
    return {area, length + ramp, [&](int y, std::span<std::uint16_t> steps) {
                std::array<int, dither_size> late{};
                for (int x = 0; x < dither_size; ++x)
                    late[x] = ramp * dither_rank(area.x + x, area.y + y) / dither_ranks;
                for (int x = 0; x < area.width; ++x) steps[x] = low_word(first + way.x * x + way.y * y + late[x & 7]);
            }};
}

Effect soft_wipe(Flip& flip) {
    OrderMap map = soft_edge(flip.area, flip.arguments.choice_as<Heading>("direction"), flip.arguments.number("ramp"));
    co_await play_order(flip, map);
}

}  // namespace

EffectDefinition soft_wipe_effect() {
    return {.name = "soft_wipe",
            .summary = "Wipes behind a dithered ramp",
            .run = soft_wipe,
            .own_parameters = {Parameter::number("ramp", 0, screen_width, 160, "The ramp's width in dots"),
                               direction_parameter(Heading::left), ease_parameter(), rect_parameter()},
            .default_speed = "1.5",
            .technique = "masked copy by an order map"};
}

}  // namespace flip98
