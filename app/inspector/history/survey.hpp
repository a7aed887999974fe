#pragma once

#include "flip98/app/inspector/history/run.hpp"
#include "flip98/timing/meter.hpp"

namespace flip98::inspector {

/// A run that goes ahead without drawing, to learn the length and what each frame costs.
class Survey {
public:
    explicit Survey(Subject subject);

    void next_frame() { run_.next_frame(); }
    bool complete() const { return run_.last_frame().has_value(); }
    /// How many there are, or have been so far.
    std::int64_t frames() const { return run_.stage().frames_taken(); }
    const std::string& error() const { return run_.error(); }

    /// A frame in which nothing began counts as waiting.
    FrameTiming timing_of(std::int64_t frame) const;

private:
    static Subject without_monitor(Subject subject);

    Meter meter_;
    Run run_;
};

}  // namespace flip98::inspector
