#pragma once

#include <algorithm>

#include "flip98/machine/bus.hpp"

namespace flip98::graphics {

/// Paces steps as a program does that counts syncs by interrupt: the time spent drawing counts towards the step.
/// A step that is late ends at the next sync, and those after it are not hurried.
class Metronome {
public:
    explicit Metronome(Bus bus) : bus_{bus}, last_beat_{bus.syncs()} {}

    /// The sync that ends a step. Parts of a frame are carried over, so a short step may need no wait.
    Wait after(Duration step) {
        owed_ += step;
        const Frames whole = std::chrono::floor<Frames>(owed_);
        if (whole == Frames{}) return {};
        owed_ -= whole;
        last_beat_ = std::max(last_beat_ + whole, bus_.syncs() + Frames{1});
        return bus_.until_sync(last_beat_);
    }

private:
    Bus bus_;
    Frames last_beat_;
    Duration owed_{};
};

}  // namespace flip98::graphics
