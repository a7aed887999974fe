// Easings and angles in whole numbers, so that frames are the same on every host.
#pragma once

#include <array>
#include <cstdint>
#include <string_view>

namespace flip98 {

/// Which ends of a movement are slow. `in` and `out` are quadratic, and `both` is the smooth step.
enum class Ease : std::uint8_t {
    none,
    in,
    out,
    both,
    cubic_in,
    cubic_out,
    cubic_both,
    sine_in,
    sine_out,
    sine_both,
    bounce,  ///< Arrives early, and falls back three times.
    back,    ///< Overshoots by a tenth, and returns.
};

/// In the order of the enumerators.
constexpr std::array<std::string_view, 12> ease_names{"none",     "in",        "out",        "both",
                                                      "cubic_in", "cubic_out", "cubic_both", "sine_in",
                                                      "sine_out", "sine_both", "bounce",     "back"};

/// The value, rounded, at step `step` of `steps` on the way from `from` to `to`. Both ends are exact.
int ramp(Ease ease, int from, int to, std::int64_t step, std::int64_t steps);

/// Where step `step` of `steps` has got to, in steps.
inline int eased(Ease ease, int step, int steps) { return ramp(ease, 0, steps, step, steps); }

/// `amplitude` times the sine of `part` / `whole` of a turn, rounded.
int sine(int amplitude, std::int64_t part, std::int64_t whole);
inline int cosine(int amplitude, std::int64_t part, std::int64_t whole) {
    return sine(amplitude, 4 * part + whole, 4 * whole);
}

}  // namespace flip98
