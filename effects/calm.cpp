#include "flip98/effects/calm.hpp"

#include <algorithm>
#include <utility>

#include "flip98/base/bits.hpp"
#include "flip98/effects/palette_arithmetic.hpp"

namespace flip98 {
namespace {

/// A second has 56.4 frames. One more is allowed for a file or a monitor at another rate.
constexpr int frames_in_second = 58;

/// WCAG counts a change of a tenth in luminance, over about a fortieth of the screen. Dim strobes are tiring too, so
/// the whole screen's lightness, which the eye follows, may change by only a twenty-fifth.
constexpr int measure_scale = 1000;
constexpr int tile_threshold = measure_scale / 10;
constexpr int screen_threshold = measure_scale / 25;
constexpr int most_flashing_tiles = 3;

constexpr int measure_bits = 21;

/// For each of the 4096 colours its luminance, redness and lightness, side by side so that they add up together.
constexpr auto colour_measures = [] {
    // The light of each level by sRGB, in thousandths.
    constexpr std::array light{0, 6, 16, 33, 58, 91, 133, 184, 246, 319, 402, 497, 604, 723, 855, 1000};
    std::array<std::uint64_t, 4096> measures{};
    for (int number = 0; number < 4096; ++number) {
        const Rgb444 colour{low_byte(number & 15), low_byte(number >> 4 & 15), low_byte(number >> 8)};
        const std::uint64_t luminance =
            (213 * light[colour.red] + 715 * light[colour.green] + 72 * light[colour.blue]) / 1000;
        const std::uint64_t redness = std::max(light[colour.red] - light[colour.green] - light[colour.blue], 0);
        const std::uint64_t seen = lightness(colour) * measure_scale / lightness(full_white);
        measures[number] = luminance | redness << measure_bits | seen << 2 * measure_bits;
    }
    return measures;
}();

}  // namespace

bool Calm::Swings::follow(int value, int threshold, std::int64_t frame) {
    lowest_ = lowest_ < 0 ? value : std::min(lowest_, value);
    highest_ = std::max(highest_, value);
    const bool rises = heading_ <= 0 && value - lowest_ >= threshold;
    const bool falls = heading_ >= 0 && highest_ - value >= threshold;
    if (!rises && !falls) return true;
    heading_ = rises ? 1 : -1;
    lowest_ = highest_ = value;
    const std::int64_t oldest = std::exchange(times_[changes_ % most_changes], frame);
    return ++changes_ <= most_changes || frame - oldest >= frames_in_second;
}

bool Calm::allows(const Frame& frame, Watch& watch) {
    frame.to_rgba(pixels_);
    std::array<std::uint64_t, tile_count> sums{};
    for (int run = 0; run < screen_height * tiles_across; ++run) {
        std::uint64_t sum = 0;
        for (int dot = run * tile_size; dot < (run + 1) * tile_size; ++dot) {
            const auto pixel = load<std::uint32_t>(&pixels_[4 * dot]);
            sum += colour_measures[(pixel >> 4 & 0xFF) | (pixel >> 12 & 0xF00)];
        }
        sums[run / (tiles_across * tile_size) * tiles_across + run % tiles_across] += sum;
    }

    int flashing = 0;
    int luminance = 0;
    int lightness = 0;
    for (int tile = 0; tile < tile_count; ++tile) {
        const auto mean = [&](int place) {
            return static_cast<int>(sums[tile] >> place * measure_bits & ((1 << measure_bits) - 1)) /
                   (tile_size * tile_size);
        };
        const bool steady = watch.luminance[tile].follow(mean(0), tile_threshold, frame_);
        const bool steady_red = watch.redness[tile].follow(mean(1), tile_threshold, frame_);
        flashing += steady && steady_red ? 0 : 1;
        luminance += mean(0);
        lightness += mean(2);
    }
    return flashing <= most_flashing_tiles &&
           watch.whole_luminance.follow(luminance / tile_count, screen_threshold, frame_) &&
           watch.whole_lightness.follow(lightness / tile_count, screen_threshold, frame_);
}

const Frame& Calm::pass(const Frame& frame) {
    Watch after = watch_;
    holding_ = !allows(frame, after);
    ++frame_;
    if (!holding_) {
        watch_ = after;
        shown_ = frame;
    }
    return shown_;
}

}  // namespace flip98
