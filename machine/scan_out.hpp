#pragma once

#include <cstdint>

#include "flip98/gdc/address_counter.hpp"
#include "flip98/gdc/crtc.hpp"
#include "flip98/machine/chips.hpp"
#include "flip98/machine/frame_queue.hpp"
#include "flip98/machine/text_row.hpp"

namespace flip98 {

/// The beam. It takes each line whole from the chips as it passes the line's last visible dot.
///
/// It is lazy: whoever changes something that a line could show must first call `run_until`.
class ScanOut {
public:
    /// Where in each frame the last line is taken.
    static constexpr Beam frame_complete{.line = raster::visible_lines - 1, .dot = raster::visible_dots};

    void run_until(Time time, const Chips& chips, FrameQueue& frames);

    /// When it next looks at the chips.
    Time next_event() const { return next_event_; }
    /// A time before which it will not, in this frame, take any of these bytes of a plane.
    Time first_sight_of(int offset, int bytes, const Chips& chips) const;
    /// When the frame in progress is complete.
    Time frame_end() const { return Time{Frames{frame_number_} + frame_complete.since_line_0()}; }

private:
    static constexpr int before_line_0 = -1;

    void begin_frame(const Chips& chips);
    void scan_lines(int count, const Chips& chips, Frame& frame);
    void scan_graphics(const Chips& chips, Frame::Line& line) const;
    void scan_text(const Chips& chips, bool shows_graphics, Frame::Line& line);

    Time next_event_;
    std::int64_t frame_number_ = 0;
    int line_ = before_line_0;
    int blink_phase_ = 0;
    int frames_in_blink_phase_ = 0;
    AddressCounter graphics_{AddressCounter::Rows::restart};
    AddressCounter text_{AddressCounter::Rows::run_on};
    RowCounter rows_;
    TextRow text_row_;
    WordAddress fetched_row_;  ///< Which row `text_row_` holds, during one `scan_lines`.
};

}  // namespace flip98
