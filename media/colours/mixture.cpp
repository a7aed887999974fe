#include "flip98/media/colours/mixture.hpp"

#include <algorithm>
#include <bit>
#include <cmath>
#include <limits>

namespace flip98::reducing {
namespace {

/// The part of a dot's squared contrast that is still seen among its neighbours.
constexpr float grain_weight = 0.05F;
/// The cost of lanes that have no colour.
constexpr float unusable = 1e12F;
/// A shift that gains less than this part of the cost is not worth its time.
constexpr float least_gain = 0.005F;

/// The lane with the lowest value. Each lane's number rides in the low bits of an integer that sorts as its value does,
/// because compilers make vector code of the minimum of integers but not of floats.
template <typename ValueOf>
int lowest_lane(ValueOf value_of) {
    std::int32_t lowest = std::numeric_limits<std::int32_t>::max();
#pragma GCC unroll 1
    for (int lane = 0; lane < palette_size; ++lane) {
        const auto raw = std::bit_cast<std::int32_t>(value_of(lane));
        lowest = std::min(lowest, ((raw ^ (raw >> 31 & 0x7FFF'FFFF)) & ~15) | lane);
    }
    return lowest & 15;
}

}  // namespace

Pigments::Pigments(std::span<const Rgb444> colours) {
    for (const Rgb444 colour : colours) all.push_back(pigment_of(colour));
    float gaps = 0;
    for (const Pigment& one : all) {
        float nearest = 100 * 100;
        for (const Pigment& other : all) {
            if (const float gap = (one.lab - other.lab).squared(); gap > 0) nearest = std::min(nearest, gap);
        }
        gaps += std::sqrt(nearest);
    }
    const float mean_gap = gaps / static_cast<float>(all.size());
    speck_contrast = std::max(30.0F, mean_gap * mean_gap / 20);
}

Mixture::Mixture(Rgba wanted, const Pigments& pigments)
    : viewpoint_{wanted}, speck_weight_{1 / (pigments.speck_contrast * pigments.speck_contrast)} {
    grains_.fill(unusable);
    for (int i = 0; i < std::ssize(pigments.all); ++i) set_colour(i, pigments.all[i]);
    const int nearest = lowest_lane([&](int i) { return look(i).squared() + grains_[i]; });
    shares_[nearest] = 1;
    mean_ = look(nearest);
    grain_ = grains_[nearest];
}

float Mixture::grain_of(const Pigment& pigment) const {
    const float contrast = viewpoint_.contrast_of(pigment.lab);
    return grain_weight * contrast * (1 + speck_weight_ * contrast);
}

void Mixture::set_colour(int colour, const Pigment& pigment) {
    const Vector look = viewpoint_.look_of(pigment.tone);
    x_[colour] = look.x;
    y_[colour] = look.y;
    z_[colour] = look.z;
    grains_[colour] = grain_of(pigment);
}

void Mixture::settle(int most_shifts) {
    for (int shift = 0; shift < most_shifts; ++shift) {
        Lanes slopes;
        const Vector pull = 2 * mean_;
        for (int i = 0; i < palette_size; ++i) slopes[i] = dot(pull, look(i)) + grains_[i];
        const int to = lowest_lane([&](int i) { return slopes[i]; });
        // The colour to take from is the one that gains the most, which need not have the steepest slope.
        Lanes gains;
        for (int i = 0; i < palette_size; ++i) {
            const float fall = slopes[i] - slopes[to];
            const float bend = (look(to) - look(i)).squared() + 1e-6F;
            const float amount = std::min(shares_[i], fall / (2 * bend));
            gains[i] = amount * (fall - amount * bend);
        }
        const int from = lowest_lane([&](int i) { return -gains[i]; });
        if (gains[from] < least_gain * (cost() + 0.1F)) return;
        const Vector step = look(to) - look(from);
        const float amount = std::min(shares_[from], (slopes[from] - slopes[to]) / (2 * step.squared() + 1e-6F));
        shares_[from] -= amount;
        shares_[to] += amount;
        mean_ = mean_ + amount * step;
        grain_ += amount * (grains_[to] - grains_[from]);
    }
}

bool Mixture::is_affected(int colour, const Pigment& pigment) const {
    const Vector other = viewpoint_.look_of(pigment.tone);
    return shares_[colour] > 0 || 2 * dot(mean_, other - mean_) + grain_of(pigment) < grain_;
}

void Mixture::replace(int colour, const Pigment& pigment) {
    const Vector old_look = look(colour);
    const float old_grain = grains_[colour];
    set_colour(colour, pigment);
    mean_ = mean_ + shares_[colour] * (look(colour) - old_look);
    grain_ += shares_[colour] * (grains_[colour] - old_grain);
}

TileCounts Mixture::counts() const {
    constexpr float one_dot = 1.0F / tile_dots;
    TileCounts counts{};
    Vector mean;
    float running = 0.5F;
    for (int i = 0, given = 0; i < palette_size; given += counts[i++]) {
        running += shares_[i] * tile_dots;
        counts[i] = low_byte(static_cast<int>(running) - given);
        mean = mean + one_dot * static_cast<float>(counts[i]) * look(i);
    }
    // Each colour in turn gives a dot to another, if that is better, until a whole round has changed nothing.
    for (int from = 0, unchanged = 0; unchanged < palette_size; from = (from + 1) % palette_size, ++unchanged) {
        if (counts[from] == 0) continue;
        const Vector rest = mean - one_dot * look(from);
        const auto cost_with = [&](int i) { return (rest + one_dot * look(i)).squared() + one_dot * grains_[i]; };
        const int to = lowest_lane(cost_with);
        if (cost_with(to) >= 0.999F * cost_with(from)) continue;
        --counts[from];
        ++counts[to];
        mean = rest + one_dot * look(to);
        unchanged = -1;
    }
    return counts;
}

Vector Mixture::slope(int colour) const {
    return viewpoint_.slope_of(2 * shares_[colour] *
                               (mean_ + grains_[colour] / (look(colour).squared() + 1e-6F) * look(colour)));
}

}  // namespace flip98::reducing
