#include "flip98/effects/easing.hpp"

#include <algorithm>

#include "flip98/base/error.hpp"
#include "flip98/base/text.hpp"

namespace flip98 {
namespace {

/// A fraction with 30 bits after the point.
using Fixed = std::int64_t;
constexpr int fixed_bits = 30;
constexpr Fixed unity = Fixed{1} << fixed_bits;

constexpr Fixed times(Fixed a, Fixed b) { return (a * b + unity / 2) >> fixed_bits; }
constexpr Fixed cube(Fixed t) { return times(times(t, t), t); }

/// The sine of `t` quarter turns, for t from 0 to 1, by its Taylor series.
constexpr Fixed quarter_sine(Fixed t) {
    constexpr Fixed half_pi = 1'686'629'713;
    const Fixed angle = times(t, half_pi);
    const Fixed square = times(angle, angle);
    Fixed series = unity;
    for (int term = 14; term > 0; term -= 2) series = unity - times(square, series) / (term * (term + 1));
    return std::min(times(angle, series), unity);
}

/// A fall and three hops, each half as long as the one before. Time is counted in elevenths, of which the fall takes 4.
constexpr Fixed bouncing(Fixed t) {
    const Fixed elevenths = 11 * t;
    if (elevenths < 4 * unity) return times(elevenths / 4, elevenths / 4);
    Fixed start = 4 * unity;
    Fixed half_hop = 2 * unity;
    for (; elevenths > start + 2 * half_hop; half_hop /= 2) start += 2 * half_hop;
    const Fixed from_peak = (elevenths - start - half_hop) / 4;
    return unity - times(half_hop / 4, half_hop / 4) + times(from_peak, from_peak);
}

constexpr Fixed curve(Ease ease, Fixed t) {
    const Fixed left = unity - t;
    switch (ease) {
        case Ease::none: break;
        case Ease::in: return times(t, t);
        case Ease::out: return unity - times(left, left);
        case Ease::both: return times(times(t, t), 3 * unity - 2 * t);
        case Ease::cubic_in: return cube(t);
        case Ease::cubic_out: return unity - cube(left);
        case Ease::cubic_both: return t < left ? 4 * cube(t) : unity - 4 * cube(left);
        case Ease::sine_in: return unity - quarter_sine(left);
        case Ease::sine_out: return quarter_sine(t);
        case Ease::sine_both: return times(quarter_sine(t), quarter_sine(t));
        case Ease::bounce: return bouncing(t);
        case Ease::back: return unity + (17 * times(left, left) - 27 * cube(left)) / 10;
    }
    return t;
}

/// Halves go away from zero, so that a ramp down mirrors the ramp up.
constexpr std::int64_t rounded_quotient(std::int64_t amount, std::int64_t divisor) {
    return (amount + (amount < 0 ? -divisor : divisor) / 2) / divisor;
}

}  // namespace

int ramp(Ease ease, int from, int to, std::int64_t step, std::int64_t steps) {
    if (step >= steps) return to;
    if (step <= 0) return from;
    for (; steps > unity; steps /= 2) step /= 2;
    const std::int64_t span = std::int64_t{to} - from;
    if (ease == Ease::none) return static_cast<int>(from + rounded_quotient(span * step, steps));
    return static_cast<int>(from + rounded_quotient(span * curve(ease, (step * unity + steps - 1) / steps), unity));
}

int sine(int amplitude, std::int64_t part, std::int64_t whole) {
    const Fixed turn = (part % whole + whole) % whole * unity / whole;
    const Fixed quarters = 4 * turn % (2 * unity);
    const Fixed height = quarter_sine(quarters > unity ? 2 * unity - quarters : quarters);
    return static_cast<int>(rounded_quotient(amplitude * (turn < unity / 2 ? height : -height), unity));
}

}  // namespace flip98
