#include "flip98/machine/scan_out.hpp"

#include <algorithm>
#include <cstring>

#include "flip98/vram/index_set.hpp"

namespace flip98 {
namespace {

constexpr WordAddress no_row{-1};

constexpr DotRow all_dots = [] {
    DotRow dots{};
    dots.fill(0xFF);
    return dots;
}();

void blank(Frame::Line& line) {
    line.planes = {};
    line.planes[Frame::fixed_plane] = all_dots;
    line.has_fixed_colours = true;
}

/// Monochrome graphics are the dots whose palette colour has its top green bit set.
DotRow monochrome_dots(const Frame::Line& line, const Palette& palette) {
    DotRow dots{};
    find_dots({line.planes[0].data(), line.planes[1].data(), line.planes[2].data(), line.planes[3].data()},
              indices_where([&](int index) { return palette[index].green >= 8; }), dots);
    return dots;
}

/// Lays dots in the fixed colours over a line.
void overlay(Frame::Line& __restrict line, const DotRow lit, const std::array<DotRow, 3>& __restrict colours) {
    const std::uint8_t kept = line.has_fixed_colours ? 0xFF : 0x00;
    for (int at = 0; at < row_bytes; ++at) {
        for (int gun = 0; gun < 3; ++gun)
            line.planes[gun][at] = select(lit[at], colours[gun][at], line.planes[gun][at]);
        line.planes[3][at] &= low_byte(~lit[at]);
        line.planes[Frame::fixed_plane][at] = (line.planes[Frame::fixed_plane][at] & kept) | lit[at];
    }
    line.has_fixed_colours = true;
}

}  // namespace

void ScanOut::run_until(Time time, const Chips& chips, FrameQueue& frames) {
    while (next_event_ <= time) {
        if (line_ == before_line_0) {
            begin_frame(chips);
            if (!chips.equipment.monitor) line_ = screen_height - 1;
        } else if (!chips.equipment.monitor) {
            ++line_;
        } else {
            const std::int64_t due = (time - next_event_) / Lines{1} + 1;
            scan_lines(static_cast<int>(std::min<std::int64_t>(due, screen_height - line_)), chips, frames.drawing());
        }
        if (line_ == screen_height) {
            frames.finish_drawing();
            ++frame_number_;
            line_ = before_line_0;
        }
        next_event_ = Time{Frames{frame_number_}};
        if (line_ != before_line_0) next_event_ += Beam{line_, raster::visible_dots}.since_line_0();
    }
}

Time ScanOut::first_sight_of(int offset, int bytes, const Chips& chips) const {
    const int line_start = 2 * graphics_.address().value;
    const int ahead = (offset - line_start) & (plane_bytes - 1);
    if (line_ == before_line_0 || ahead < row_bytes || ahead + bytes > plane_bytes) return next_event_;
    const int stride = std::max(2 * graphics_.stride(chips.graphics_gdc), 1);
    return next_event_ + Lines{std::min((ahead - row_bytes) / stride + 1, graphics_.lines_left())};
}

void ScanOut::begin_frame(const Chips& chips) {
    graphics_.begin_frame(chips.graphics_gdc, chips.first_line_of(chips.graphics_gdc));
    text_.begin_frame(chips.text_gdc, chips.first_line_of(chips.text_gdc));
    rows_.begin_frame(chips.crtc);
    if (++frames_in_blink_phase_ > chips.text_gdc.row_format().frames_per_blink_phase()) {
        frames_in_blink_phase_ = 1;
        blink_phase_ = (blink_phase_ + 1) % 4;
    }
    line_ = 0;
}

void ScanOut::scan_lines(int count, const Chips& chips, Frame& frame) {
    frame.use_palette(line_, chips.palette.colours());
    fetched_row_ = no_row;
    for (const int end = line_ + count; line_ < end; ++line_) {
        Frame::Line& line = frame.line(line_);
        const bool masked = chips.modes.odd_lines_masked() && line_ % 2 != 0;
        const bool shows_graphics =
            chips.modes.display_on() && chips.graphics_gdc.displaying() && graphics_.covers(line_) && !masked;
        if (shows_graphics) {
            scan_graphics(chips, line);
        } else {
            blank(line);
        }
        if (chips.modes.display_on()) scan_text(chips, shows_graphics, line);

        graphics_.next_line(chips.graphics_gdc, line_);
        text_.next_line(chips.text_gdc, line_);
        if (text_.covers(line_)) rows_.next_line(chips.crtc);
    }
}

void ScanOut::scan_graphics(const Chips& chips, Frame::Line& line) const {
    const Page& page = chips.graphics.page(chips.graphics.shown_page());
    const int offset = 2 * (graphics_.address().value % plane_words);
    for (int plane = 0; plane < plane_count; ++plane) {
        DotRow& dots = line.planes[plane];
        if (offset + row_bytes <= plane_bytes) {
            std::memcpy(dots.data(), page.plane(plane) + offset, row_bytes);
        } else {
            for (int at = 0; at < row_bytes; ++at) dots[at] = page.plane(plane)[(offset + at) % plane_bytes];
        }
    }
    if (!chips.shows_plane_e()) line.planes[3] = {};
    line.has_fixed_colours = false;
}

void ScanOut::scan_text(const Chips& chips, bool shows_graphics, Frame::Line& line) {
    const bool shows_text = chips.text_gdc.displaying() && text_.covers(line_);
    const TextLine text_line = rows_.line(chips.crtc);
    const WordAddress row{text_.address().value + (text_line.next_row ? text_.stride(chips.text_gdc) : 0)};
    if (shows_text && row != fetched_row_) {
        text_row_.fetch(chips, row, blink_phase_);
        fetched_row_ = row;
    }
    if (shows_graphics && chips.modes.monochrome()) {
        static constexpr std::array white{all_dots, all_dots, all_dots};
        const DotRow dots = monochrome_dots(line, chips.palette.colours());
        blank(line);
        overlay(line, dots, shows_text ? text_row_.colours() : white);
    }
    if (shows_text && !text_row_.blank()) {
        overlay(line, text_row_.lit_dots(text_line, chips.text_gdc.row_format()), text_row_.colours());
    }
}

}  // namespace flip98
