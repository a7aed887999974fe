#pragma once

#include <algorithm>

#include "flip98/effects/easing.hpp"
#include "flip98/machine/bus.hpp"

namespace flip98 {

/// Steps at vertical syncs, over a duration that starts now. The deadlines are absolute, so lateness does not add up,
/// and a slow machine skips nothing. The last step is at the end of the way; with no duration it is the only one.
///
///     for (Ramp ramp{bus, duration, ease}; ramp.next();) {
///         co_await ramp.due();
///         draw(ramp.between(from, to));
///     }
class Ramp {
public:
    Ramp(Bus bus, Duration duration, Ease ease = Ease::none, Frames every = Frames{1})
        : bus_{bus},
          syncs_before_{bus.syncs()},
          length_{std::chrono::ceil<Frames>(duration)},
          every_{std::max(every, Frames{1})},
          ease_{ease} {}

    /// Goes on to the next step, if there is one.
    bool next() { return ++step_ <= steps(); }
    /// From 1.
    int step() const { return step_; }
    int steps() const { return static_cast<int>(std::max<std::int64_t>(1, (length_ + every_ - Frames{1}) / every_)); }

    /// No wait at all if this step's sync has passed.
    Wait due() const {
        if (length_ == Frames{}) return {};
        return bus_.until_sync(syncs_before_ + elapsed());
    }
    int between(int from, int to) const {
        return length_ == Frames{} ? to : ramp(ease_, from, to, elapsed().count(), length_.count());
    }

private:
    Frames elapsed() const { return std::min(step_ * every_, length_); }

    Bus bus_;
    Frames syncs_before_;
    Frames length_;
    Frames every_;
    Ease ease_;
    int step_ = 0;
};

}  // namespace flip98
