// Bands of lines sway along a sine, as a picture does in water. They change to the new one while the sway is widest.
#include <algorithm>

#include "flip98/effects/flip.hpp"
#include "flip98/effects/routines/movement.hpp"

namespace flip98 {
namespace {

constexpr int ripple_steps = 48;

/// Looking up a band's offset in a table of sines.
constexpr Work sway_of_band{.registers = 4, .shifts = 2, .loads = 1, .loops = 1};

Effect ripple(Flip& flip) {
    const Rect area = flip.area;
    const int size = flip.arguments.number("size");
    const int wavelength = flip.arguments.number("wavelength");
    const auto sway = [&](int line, int step) {
        const int amplitude = sine(flip.arguments.number("amplitude"), step, 2 * ripple_steps);
        return Point{sine(amplitude, 16 * line + step * wavelength, 16 * wavelength), 0};
    };

    co_await flip.begin_mixing();
    std::vector<Point> offsets(divide_up(area.height, size));
    for (const Beat beat : flip.pace.beats(ripple_steps)) {
        co_await flip.wait_for(beat);
        flip.screen.bus().work(sway_of_band * static_cast<int>(offsets.size()));
        std::vector<Shift> old_bands;
        std::vector<Shift> new_bands;
        std::vector<Piece> edges;
        for (int band = 0; Point & offset : offsets) {
            const int turn = ripple_steps / 3 + line_rank(band) * ripple_steps / (3 * dither_ranks);
            Shift one{strip_of(area, Heading::down, band * size, (band + 1) * size), offset,
                      sway(band * size, beat.to)};
            if (beat.includes(turn)) {  // Nothing of what is there can be kept.
                one.from = {area.width, 0};
                for (const Rect edge : around(one.area, moved(one.area, one.to))) {
                    if (!is_empty(edge)) edges.push_back({edge, {edge.x, edge.y}});
                }
            }
            (beat.to > turn ? new_bands : old_bands).push_back(one);
            offset = one.to;
            ++band;
        }
        co_await shift(flip.screen, flip.old_picture(), old_bands, &flip.old_picture());
        co_await shift(flip.screen, flip.new_picture(), new_bands, &flip.new_picture());
        co_await copy(flip.screen, flip.new_picture(), edges);
    }
    co_await flip.finish();
}

}  // namespace

EffectDefinition ripple_effect() {
    return {.name = "ripple",
            .summary = "Sways the lines along a sine, and changes them while the sway is widest",
            .run = ripple,
            .own_parameters = {Parameter::number("amplitude", 1, 320, 32, "The widest sway in dots"),
                               Parameter::number("wavelength", 2, 800, 128, "In lines"),
                               Parameter::number("size", 1, screen_height, 2, "How many lines sway as one"),
                               ease_parameter(), rect_parameter()},
            .default_speed = "2.5",
            .technique = "EGC movement, a shift for each line"};
}

}  // namespace flip98
