// The inspector's frame runs from one vertical sync to the next, as a program's does: frame N is the blanking in which
// picture N is prepared, and then that picture.
#pragma once

#include <algorithm>
#include <cstdint>

#include "flip98/gdc/raster.hpp"

namespace flip98::inspector {

constexpr Duration instant{1};

constexpr std::int64_t frame_at(Time time) { return vsync_start.passes_until(time); }

/// Frame 0 has no blanking before it.
constexpr Time start_of_frame(std::int64_t frame) {
    return std::max(Time{Frames{frame - 1} + vsync_start.since_line_0()}, Time{});
}
constexpr Time end_of_frame(std::int64_t frame) { return start_of_frame(frame + 1) - instant; }

/// Lines are counted from time 0.
constexpr std::int64_t line_at(Time time) { return time.time_since_epoch() / Lines{1}; }
constexpr Time end_of_line(std::int64_t line) { return Time{Lines{line + 1}} - instant; }

/// `line` is 0 to 439. Those from vertical sync on come first in a frame.
constexpr Time end_of_line(std::int64_t frame, int line) {
    const std::int64_t picture = line < raster::vsync_first_line ? frame : frame - 1;
    return end_of_line(std::max<std::int64_t>(picture * raster::lines + line, 0));
}

/// How many lines of its frame's picture the beam has drawn by then.
constexpr int lines_drawn_at(Time time) {
    const Duration into_picture = time - Time{Frames{frame_at(time)}} + Dots{raster::dots - raster::visible_dots};
    return static_cast<int>(std::clamp<std::int64_t>(into_picture / Lines{1}, 0, raster::visible_lines));
}

/// A place in a run. The time alone is not enough, as on the ideal machine many operations share one.
struct Moment {
    Time time;
    std::int64_t operations = 0;  ///< How many have begun.

    friend constexpr bool operator==(Moment, Moment) = default;
};

}  // namespace flip98::inspector
