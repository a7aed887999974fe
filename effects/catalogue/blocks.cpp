// Random blocks, as in Ambivalenz (8x8) and Mugen no Shinzou II (8x1).
#include <algorithm>
#include <bit>

#include "flip98/effects/flip.hpp"

namespace flip98 {
namespace {

// With A mod 8 = 5, C odd and M a power of two, X = (A * X + C) mod M visits every value below M once.
constexpr unsigned multiplier = 1'103'515'245;
constexpr unsigned increment = 12'345;

constexpr Work draw_number{.registers = 6, .shifts = 2, .jumps = 1};  // The shifts stand for the multiplication.

Effect blocks(Flip& flip) {
    const int width = flip.arguments.number("x");
    const int height = flip.arguments.number("y");
    const int columns = divide_up(screen_width, width);
    const int count = columns * divide_up(screen_height, height);
    const unsigned modulus = std::bit_ceil(static_cast<unsigned>(count));

    co_await flip.begin_mixing();
    int block = 0;
    for (const Beat beat : flip.pace.beats(count)) {
        co_await flip.wait_for(beat);
        for (int step = beat.from; step < beat.to; ++step) {
            do {
                flip.screen.bus().work(draw_number);
                block = static_cast<int>((multiplier * block + increment) % modulus);
            } while (block >= count);

            const int x = block % columns * width;
            const int y = block / columns * height;
            const Rect area{x, y, std::min(width, screen_width - x), std::min(height, screen_height - y)};
            co_await copy(flip.screen, flip.new_picture(), area);
        }
    }
    co_await flip.finish();
}

}  // namespace

EffectDefinition blocks_effect() {
    return {.name = "blocks",
            .summary = "Replaces every block once, in linear congruential order",
            .run = blocks,
            .own_parameters = {Parameter::number("x", 1, screen_width, 8, "A block's width in dots"),
                               Parameter::number("y", 1, screen_height, 8, "A block's height in dots")},
            .default_speed = "1.5"};
}

}  // namespace flip98
