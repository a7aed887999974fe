// The uPD7220's parameters, kept as the bytes that the program sent. Names in capitals are the data sheet's.
#pragma once

#include <array>
#include <cstdint>

#include "flip98/base/bits.hpp"

namespace flip98 {

/// A word of display memory as a GDC counts: 16 dots of a plane, or one text cell.
struct WordAddress {
    int value = 0;

    friend constexpr bool operator==(WordAddress, WordAddress) = default;
};

/// A display partition: four bytes of parameter RAM, lowest first.
///
///     31  30  29 ........ 20  19 18  17 ........ 0
///     WD  IM       LEN         0  0       SAD
struct Partition {
    std::uint32_t raw = 0;

    static constexpr Partition of(WordAddress start, int lines, bool image) {
        return {static_cast<std::uint32_t>(start.value | (lines % 1024) << 20 | (image ? 1 << 30 : 0))};
    }

    constexpr WordAddress start() const { return WordAddress{bits<17, 0>(raw)}; }
    constexpr int lines() const { return bits<29, 20>(raw) != 0 ? bits<29, 20>(raw) : 1024; }
    /// The address advances on every second cycle, as the 5 MHz clock needs.
    constexpr bool image() const { return bit(raw, 30); }
};
static_assert(Partition{0x1900'0000}.lines() == 400);

/// The parameters of SYNC and RESET.
///
///     0   4: F   2: D   5, 1: mode   3, 0: interlace     4   6: PITCH bit 8   5-0: HBP
///     1   AW - 2                                         5   7: VH   5-0: VFP
///     2   7-5: VS low   4-0: HS                          6   AL low
///     3   7-2: HFP   1-0: VS high                        7   7-2: VBP   1-0: AL high
struct SyncFormat {
    std::array<std::uint8_t, 8> raw{};

    constexpr bool draws_only_in_blanking() const { return bit(raw[0], 4); }
    constexpr bool refreshes_memory() const { return bit(raw[0], 2); }
    constexpr int active_words() const { return raw[1] + 2; }
    constexpr int pitch_high() const { return bit(raw[4], 6) ? 256 : 0; }
    constexpr bool reports_vblank() const { return bit(raw[5], 7); }
    constexpr int active_lines() const { return (bits<9, 0>(make_word(raw[6], raw[7])) + 1023) % 1024 + 1; }
    constexpr int back_porch_lines() const { return (bits<7, 2>(raw[7]) + 63) % 64 + 1; }
};

/// The parameters of CSRFORM.
///
///     0   7: cursor shown   4-0: LR
///     1   7-6: BR low   5: steady   4-0: cursor top
///     2   7-3: cursor bottom   2-0: BR high
struct RowFormat {
    std::array<std::uint8_t, 3> raw{};

    constexpr int lines_per_row() const { return bits<4, 0>(raw[0]) + 1; }
    constexpr bool cursor_shown() const { return bit(raw[0], 7); }
    constexpr bool cursor_steady() const { return bit(raw[1], 5); }
    constexpr bool cursor_covers(int line) const { return line >= bits<4, 0>(raw[1]) && line <= bits<7, 3>(raw[2]); }
    constexpr int frames_per_blink_phase() const {
        return 2 * ((bits<10, 6>(make_word(raw[1], raw[2])) + 31) % 32 + 1);
    }
};

/// The parameters of FIGS: type and direction, then five 14-bit values. Bit 14 of DC is the GD flag.
struct FigureFormat {
    std::array<std::uint8_t, 11> raw{0x00, 0x00, 0x00, 0x08, 0x00, 0x08, 0x00, 0xFF, 0x3F, 0xFF, 0x3F};

    constexpr int type() const { return raw[0] & 0xF8; }
    constexpr int direction() const { return bits<2, 0>(raw[0]); }
    constexpr bool halves_pitch() const { return bit(raw[2], 6); }
    constexpr int dc() const { return value(1); }
    constexpr int d() const { return value(3); }
    constexpr int d2() const { return value(5); }
    constexpr int d1() const { return value(7); }
    constexpr int dm() const { return value(9); }

    /// What a new FIGS, and the end of each drawing, does.
    constexpr void reset_values(bool keep_gd) {
        FigureFormat reset;
        reset.raw[0] = raw[0];
        reset.raw[2] = keep_gd ? raw[2] & 0x40 : 0;
        *this = reset;
    }

private:
    constexpr int value(int at) const { return bits<13, 0>(make_word(raw[at], raw[at + 1])); }
};

/// Four partitions. Its second half is also the drawing pattern.
using ParameterRam = std::array<std::uint8_t, 16>;

namespace gdc_command {
constexpr std::uint8_t reset = 0x00;
constexpr std::uint8_t stop = 0x0C;
constexpr std::uint8_t start = 0x0D;
constexpr std::uint8_t sync_and_stop = 0x0E;
constexpr std::uint8_t sync_and_start = 0x0F;
constexpr std::uint8_t zoom = 0x46;
constexpr std::uint8_t pitch = 0x47;
constexpr std::uint8_t csrw = 0x49;
constexpr std::uint8_t mask = 0x4A;
constexpr std::uint8_t csrform = 0x4B;
constexpr std::uint8_t figs = 0x4C;
constexpr std::uint8_t gchrd = 0x68;
constexpr std::uint8_t figd = 0x6C;
constexpr std::uint8_t scroll = 0x70;
constexpr std::uint8_t lpen = 0xC0;
constexpr std::uint8_t csrr = 0xE0;
}  // namespace gdc_command

namespace gdc_status {
constexpr std::uint8_t data_ready = 0x01;
constexpr std::uint8_t fifo_full = 0x02;
constexpr std::uint8_t fifo_empty = 0x04;
constexpr std::uint8_t drawing = 0x08;
constexpr std::uint8_t vsync = 0x20;
constexpr std::uint8_t hblank = 0x40;
}  // namespace gdc_status

}  // namespace flip98
