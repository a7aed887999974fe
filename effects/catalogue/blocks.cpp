// Random blocks, as in Ambivalenz (8x8) and Mugen no Shinzou II (8x1).
#include <algorithm>
#include <bit>

#include "flip98/effects/flip.hpp"

namespace flip98 {
namespace {

// With A mod 8 = 5, C odd and M a power of two, X = (A * X + C) mod M visits every value below M once.
constexpr unsigned multiplier = 1'103'515'245;
constexpr unsigned increment = 12'345;

/// The next number, and the address of its block. The shifts stand for multiplications.
constexpr Work draw_number{.registers = 14, .shifts = 4, .loads = 2, .jumps = 2};

Effect blocks(Flip& flip) {
    const int width = flip.arguments.number("x");
    const int height = flip.arguments.number("y");
    const int columns = divide_up(flip.area.width, width);
    const int count = columns * divide_up(flip.area.height, height);
    const unsigned modulus = std::bit_ceil(static_cast<unsigned>(count));

    co_await flip.begin_mixing();
    int block = 0;
    std::vector<Piece> pieces;
    for (const Beat beat : flip.pace.beats(count)) {
        co_await flip.wait_for(beat);
        pieces.clear();
        for (int step = beat.from; step < beat.to; ++step) {
            do {
                flip.screen.bus().work(draw_number);
                block = static_cast<int>((multiplier * block + increment) & (modulus - 1));
            } while (block >= count);

            const Point at{flip.area.x + block % columns * width, flip.area.y + block / columns * height};
            pieces.push_back({intersection({at.x, at.y, width, height}, flip.area), at});
        }
        co_await copy(flip.screen, flip.new_picture(), pieces);
    }
    co_await flip.finish();
}

}  // namespace

EffectDefinition blocks_effect() {
    return {.name = "blocks",
            .summary = "Replaces every block once, in linear congruential order",
            .run = blocks,
            .own_parameters = {Parameter::number("x", 1, screen_width, 8, "A block's width in dots"),
                               Parameter::number("y", 1, screen_height, 8, "A block's height in dots"),
                               ease_parameter(), rect_parameter()},
            .default_speed = "1.5",
            .technique = "plain copy of random blocks"};
}

}  // namespace flip98
