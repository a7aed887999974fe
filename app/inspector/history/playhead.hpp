#pragma once

#include <cstdint>
#include <functional>

#include "flip98/app/inspector/history/notes.hpp"
#include "flip98/machine/machine.hpp"

namespace flip98::inspector {

/// A machine between two operations of a recording. It is a plain value: a copy is a snapshot.
struct Playhead {
    using PictureSink = std::function<void(std::int64_t frame, const Frame& picture)>;

    /// About what one takes.
    static constexpr std::size_t bytes = sizeof(Machine) + Authorship::bytes + 3 * sizeof(Frame::Line) * screen_height;

    /// `sink` is given the pictures that the beam completes.
    void idle_until(Time time, const PictureSink& sink = {});
    /// The next event. A wait is over when the event after it begins, so it needs no doing.
    void perform(const Event& event, const PictureSink& sink = {});

    /// Whether the next event is a long one that would still be going on then.
    bool would_outlast(const Event& event, Time time) const;
    /// As much of such an event as is done by then. The playhead is for looking at after this, and cannot go on.
    void perform_until(const Event& event, Time time);

    Machine machine;
    Notes notes;
    std::int64_t next = 0;      ///< The number of the next event.
    std::int64_t pictures = 0;  ///< How many have been taken from the machine.
};

}  // namespace flip98::inspector
