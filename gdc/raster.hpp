#pragma once

#include <chrono>
#include <cstdint>

namespace flip98 {

/// Virtual time is counted in picoseconds, in which a dot of the 21.0526 MHz clock is a whole number.
using Duration = std::chrono::duration<std::int64_t, std::pico>;

/// Time 0 is the start of line 0 of frame 0.
struct VirtualClock {
    using duration = Duration;
};
using Time = std::chrono::time_point<VirtualClock>;

constexpr Time never = Time::max();

/// The 24 kHz raster: 56.423 frames a second.
namespace raster {
constexpr int visible_dots = 640;
constexpr int hsync_first_dot = 720;
constexpr int hsync_end_dot = 784;
constexpr int dots = 848;

constexpr int visible_lines = 400;
constexpr int vsync_first_line = 407;
constexpr int vsync_end_line = 415;
constexpr int lines = 440;
}  // namespace raster

using Dots = std::chrono::duration<std::int64_t, std::ratio<475, 10'000'000'000>>;
using Lines = std::chrono::duration<std::int64_t, std::ratio_multiply<Dots::period, std::ratio<raster::dots>>>;
using Frames = std::chrono::duration<std::int64_t, std::ratio_multiply<Lines::period, std::ratio<raster::lines>>>;
static_assert(Frames{1} == std::chrono::nanoseconds{17'723'200});

constexpr double in_seconds(Duration duration) { return std::chrono::duration<double>{duration}.count(); }

/// A place of the beam. Line 0 is the first visible line, and dot 0 its first visible dot.
struct Beam {
    int line = 0;
    int dot = 0;

    static constexpr Beam at(Time time) {
        const auto dots = static_cast<int>(time.time_since_epoch() % Frames{1} / Dots{1});
        return {.line = dots / raster::dots, .dot = dots % raster::dots};
    }

    constexpr Duration since_line_0() const { return Lines{line} + Dots{dot}; }

    /// How often the beam has been here, up to and including `time`.
    constexpr std::int64_t passes_until(Time time) const {
        return (time.time_since_epoch() + Frames{1} - since_line_0()) / Frames{1};
    }

    /// The first moment later than `time` at which the beam is here.
    constexpr Time next_after(Time time) const { return Time{Frames{passes_until(time)} + since_line_0()}; }

    constexpr bool in_hblank() const { return dot >= raster::visible_dots; }
    constexpr bool in_vblank() const { return line >= raster::visible_lines; }
    constexpr bool in_vsync() const { return line >= raster::vsync_first_line && line < raster::vsync_end_line; }
};

constexpr Beam vsync_start{.line = raster::vsync_first_line};

}  // namespace flip98
