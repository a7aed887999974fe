#pragma once

#include <algorithm>
#include <array>
#include <cstdint>

namespace flip98 {

/// The text CRT controller's six 5-bit registers.
struct Crtc {
    std::array<std::uint8_t, 6> raw{0x00, 0x0F, 0x10, 0, 0, 0};

    void write(int number, std::uint8_t value) { raw[number] = value & 31; }

    int first_glyph_line() const { return raw[0]; }                  // PL
    int row_height() const { return ((raw[1] - raw[0]) & 31) + 1; }  // BL - PL + 1
    int glyph_height() const { return std::min<int>(raw[2], 16); }   // CL
    int scrolled_lines() const { return raw[3]; }                    // SSL
    int first_scrolled_row() const { return -raw[4] & 31; }          // SUR
    int scrolled_rows() const { return raw[5] + 1; }                 // SDR
};

/// What one raster line shows of the text row that the GDC addresses.
struct TextLine {
    int line_in_row;
    int glyph_line;  ///< Negative above or below the glyph.
    bool is_last;    ///< The underline's line.
    bool next_row;   ///< Smooth scrolling has brought up the row below.
};

/// The CRTC's counters as the beam moves down.
class RowCounter {
public:
    void begin_frame(const Crtc& crtc) {
        line_ = 0;
        row_ = 0;
        scrolled_rows_left_ = 0;
        first_scrolled_row_ = crtc.first_scrolled_row();
        begin_row(crtc);
    }

    TextLine line(const Crtc& crtc) const {
        int line = line_ + (scrolled_rows_left_ > 0 ? crtc.scrolled_lines() : 0);
        const bool next_row = line >= crtc.row_height() && scrolled_rows_left_ > 0;
        if (next_row) line -= crtc.row_height();
        const int glyph_line = (crtc.first_glyph_line() + line) & 31;
        return {line, glyph_line < crtc.glyph_height() ? glyph_line : -1, line == crtc.row_height() - 1, next_row};
    }

    void next_line(const Crtc& crtc) {
        if (++line_ < crtc.row_height()) return;
        line_ = 0;
        ++row_;
        if (scrolled_rows_left_ > 0) --scrolled_rows_left_;
        begin_row(crtc);
    }

private:
    void begin_row(const Crtc& crtc) {
        if (row_ == first_scrolled_row_) scrolled_rows_left_ = crtc.scrolled_rows();
    }

    int line_ = 0;
    int row_ = 0;
    int first_scrolled_row_ = 0;
    int scrolled_rows_left_ = 0;
};

}  // namespace flip98
