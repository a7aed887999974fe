#pragma once

#include <chrono>
#include <vector>

#include "flip98/effects/easing.hpp"
#include "flip98/machine/bus.hpp"

namespace flip98 {

/// The steps that are due at one vertical sync, to be drawn as one: those from `from` up to `to`, of `steps`.
struct Beat {
    int from;
    int to;
    int steps;
    Frames sync;  ///< Which vertical sync since the effect began, from 1.

    constexpr bool includes(int step) const { return step >= from && step < to; }
};

/// Spreads steps over a duration. The deadlines are absolute, so lateness does not add up, and the grouping is the
/// same on every machine: a slow one skips nothing.
class Pace {
public:
    /// Starts now.
    Pace(Bus bus, Duration duration, Ease ease = Ease::none);

    /// Has the steps end this much sooner, but no sooner than halfway.
    void leave_time(Duration duration);

    Pace without_ease() const;
    Pace first_half() const;
    Pace second_half() const;

    /// Step i of n is due i/n of the way through, or when the easing has got that far. A bounce has beats that go back.
    std::vector<Beat> beats(int steps) const;
    /// A beat for every sync, also for those at which no step is due.
    std::vector<Beat> every_frame(int steps) const;
    /// How many vertical syncs it lasts.
    int syncs() const;
    /// No wait at all if the sync has passed.
    Wait until(const Beat& beat) const;

private:
    int steps_due(Frames sync, int steps) const;

    Bus bus_;
    Ease ease_;
    Frames syncs_before_;
    std::chrono::nanoseconds begin_{};
    std::chrono::nanoseconds length_;
};

}  // namespace flip98
