#pragma once

#include <algorithm>
#include <cstdint>
#include <utility>
#include <vector>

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
    Time first_sight_of(int offset, int bytes) const {
        const int ahead = (offset - 2 * graphics_.address().value) & (plane_bytes - 1);
        if (ahead < row_bytes || ahead + bytes > plane_bytes) return next_event_;
        return next_event_ + std::min((ahead - row_bytes + 1) * time_per_byte_, Duration{Lines{lines_in_step()}});
    }
    /// Must follow anything that may have changed the GDC's pitch or partition.
    void take_stride(const Gdc& gdc) {
        const int stride = std::max(2 * graphics_.stride(gdc), 1);
        if (std::exchange(stride_, stride) != stride) time_per_byte_ = Duration{Lines{1}} / stride;
    }
    /// When the frame in progress is complete.
    Time frame_end() const { return Time{Frames{frame_number_} + frame_complete.since_line_0()}; }

private:
    static constexpr int before_line_0 = -1;

    int lines_in_step() const { return line_ == before_line_0 ? 0 : graphics_.lines_left(); }
    void begin_frame(const Chips& chips);
    void scan_lines(int count, const Chips& chips, Frame& frame);
    void scan_graphics(int end, const Chips& chips, Frame::Line* lines);
    void scan_text(int end, const Chips& chips, Frame::Line* lines);
    const TextRow& fetch_row(WordAddress address, int line, const Chips& chips);

    Time next_event_;
    int stride_ = 0;
    Duration time_per_byte_{};  ///< At least this passes as the beam moves on by a byte of VRAM.
    std::int64_t frame_number_ = 0;
    int line_ = before_line_0;
    int blink_phase_ = 0;
    int frames_in_blink_phase_ = 0;
    AddressCounter graphics_{AddressCounter::Rows::restart};
    AddressCounter text_{AddressCounter::Rows::run_on};
    RowCounter rows_;
    /// The text that was last decoded for each 16 lines of the screen, as most is the same in the next frame.
    std::vector<TextRow> text_rows_{1};
    std::size_t latest_row_ = 0;
};

}  // namespace flip98
