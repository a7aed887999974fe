#pragma once

#include <chrono>
#include <cstdint>
#include <memory>
#include <span>

#include "flip98/gdc/raster.hpp"

namespace flip98 {

/// All sound is mixed as 16-bit stereo at this rate.
constexpr int sample_rate = 44'100;
using Samples = std::chrono::duration<std::int64_t, std::ratio<1, sample_rate>>;

/// The nearest. std::chrono's own conversion would overflow after six hours.
constexpr Samples in_samples(Duration duration) {
    const auto whole = std::chrono::floor<std::chrono::seconds>(duration);
    return whole + std::chrono::round<Samples>(duration - whole);
}

struct StereoSample {
    std::int16_t left = 0;
    std::int16_t right = 0;

    friend constexpr bool operator==(StereoSample, StereoSample) = default;
};

/// A decoded file. Copies share the samples.
struct Sound {
    std::span<const StereoSample> samples;
    /// Where a loop turns back unless told otherwise. A MIDI file's last notes ring on beyond it.
    Samples end{};
    std::shared_ptr<const void> owner;

    Samples length() const { return Samples{std::ssize(samples)}; }
};

}  // namespace flip98
