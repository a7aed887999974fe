#include "flip98/machine/scan_out.hpp"

#include <algorithm>
#include <optional>

#include "flip98/vram/index_set.hpp"

namespace flip98 {
namespace {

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

void copy_graphics(const Chips& chips, WordAddress address, Frame::Line& line) {
    const Page& page = chips.graphics.page(chips.graphics.shown_page());
    const int offset = 2 * (address.value & (plane_words - 1));
    if (offset + row_bytes <= plane_bytes) [[likely]] {
        for (int plane = 0; plane < plane_count; ++plane) line.planes[plane] = load<DotRow>(page.plane(plane) + offset);
    } else {
        for (int plane = 0; plane < plane_count; ++plane) {
            const std::uint8_t* const dots = page.plane(plane);
            const int before_end = plane_bytes - offset;
            std::copy_n(dots + offset, before_end, line.planes[plane].begin());
            std::copy_n(dots, row_bytes - before_end, &line.planes[plane][before_end]);
        }
    }
    if (!chips.shows_plane_e()) line.planes[3] = {};
    line.has_fixed_colours = false;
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
    scan_graphics(line_ + count, chips, &frame.line(0));
    scan_text(line_ + count, chips, &frame.line(0));
    line_ += count;
}

void ScanOut::scan_graphics(int end, const Chips& __restrict chips, Frame::Line* __restrict lines) {
    const bool shown = chips.modes.display_on() && chips.graphics_gdc.displaying();
    const int masked = chips.modes.odd_lines_masked() ? 1 : 0;
    AddressCounter counter = graphics_;
    for (int y = line_; y < end; ++y) {
        if (shown && counter.covers(y) && (y & masked) == 0) [[likely]] {
            copy_graphics(chips, counter.address(), lines[y]);
        } else {
            blank(lines[y]);
        }
        counter.next_line(chips.graphics_gdc, y);
    }
    graphics_ = counter;
}

void ScanOut::scan_text(int end, const Chips& __restrict chips, Frame::Line* __restrict lines) {
    const bool shown = chips.modes.display_on() && chips.text_gdc.displaying();
    const bool monochrome = chips.modes.monochrome();
    const Crtc crtc = chips.crtc;
    AddressCounter counter = text_;
    RowCounter rows = rows_;
    std::optional<WordAddress> fetched;
    const TextRow* row = nullptr;
    for (int y = line_; y < end; ++y) {
        const TextLine text_line = rows.line(crtc);
        const WordAddress address{counter.address().value + (text_line.next_row ? counter.stride(chips.text_gdc) : 0)};
        const bool shows_text = shown && counter.covers(y);
        if (shows_text && address != fetched) {
            row = &fetch_row(address, y, chips);
            fetched = address;
        }
        if (monochrome && !lines[y].has_fixed_colours) [[unlikely]] {
            static constexpr std::array white{all_dots, all_dots, all_dots};
            const DotRow dots = monochrome_dots(lines[y], chips.palette.colours());
            blank(lines[y]);
            overlay(lines[y], dots, shows_text ? row->colours() : white);
        }
        if (shows_text && !row->blank())
            overlay(lines[y], row->lit_dots(text_line, chips.text_gdc.row_format()), row->colours());

        counter.next_line(chips.text_gdc, y);
        if (counter.covers(y)) rows.next_line(crtc);
    }
    text_ = counter;
    rows_ = rows;
}

const TextRow& ScanOut::fetch_row(WordAddress address, int line, const Chips& chips) {
    const TextCells cells = TextCells::at(address, chips, blink_phase_);
    if (cells == text_rows_[latest_row_].cells()) return text_rows_[latest_row_];
    latest_row_ = line / 16;
    text_rows_.resize(std::max(text_rows_.size(), latest_row_ + 1));
    TextRow& row = text_rows_[latest_row_];
    if (cells != row.cells()) row.decode(cells, chips.characters);
    return row;
}

}  // namespace flip98
