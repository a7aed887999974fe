#pragma once

#include <chrono>

namespace flip98 {

/// Keeps the PC-98's 56.423 frames a second against the host's clock, whatever the monitor's rate.
///
/// Each frame is presented once, when it is due, and stays until the next. A faster monitor therefore drops nothing
/// and repeats frames at even intervals. Only a host that falls behind leaves frames out.
class Pacer {
public:
    using Clock = std::chrono::steady_clock;

    explicit Pacer(Clock::time_point now) : due_{now} {}

    /// When to present next.
    Clock::time_point due() const { return due_; }

    /// How many frames to move on, now that the time has come: 1, unless the host is behind.
    int frames_to_advance(Clock::time_point now);

private:
    Clock::time_point due_;
};

}  // namespace flip98
