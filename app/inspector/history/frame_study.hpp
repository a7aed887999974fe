#pragma once

#include <array>
#include <vector>

#include "flip98/app/inspector/history/moment.hpp"
#include "flip98/app/inspector/history/recording.hpp"

namespace flip98::inspector {

/// Where the beam takes a line of the screen from.
struct LineSource {
    int page = 0;
    int word = 0;  ///< In each plane.
    int text_cell = 0;
};

using LineSources = std::array<LineSource, screen_height>;

/// Follows the beam down a frame, as the scan-out does.
class BeamWalk {
public:
    /// Notes the lines before `end` that are not noted yet.
    void go_on(int end, const Chips& chips);
    const LineSources& lines() const { return lines_; }

private:
    LineSources lines_{};
    int next_ = 0;
    AddressCounter graphics_{AddressCounter::Rows::restart};
    AddressCounter text_{AddressCounter::Rows::run_on};
};

/// A text GDC that shows nothing, and is otherwise the same.
void stop_text(Chips& chips);

/// One whole frame, replayed.
struct FrameStudy {
    /// The recording must hold the frame. `earlier`, if given, is a playhead that may be nearer than its snapshots.
    FrameStudy(const Recording& recording, std::int64_t number, bool with_text, const Playhead* earlier);

    /// The machine at a moment of this frame.
    Playhead state_at(Moment moment, const Recording& recording) const;

    std::int64_t frame;
    bool shows_text;
    /// As the frame begins, or before the long operation that is then going on.
    Playhead start;
    std::vector<Step> steps;  ///< All on the bus, from that one on.
    LineSources lines;
    Frame picture;
    Frame previous_picture;
};

}  // namespace flip98::inspector
