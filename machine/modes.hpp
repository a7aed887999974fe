#pragma once

#include <cstdint>

#include "flip98/base/bits.hpp"

namespace flip98 {

/// The eight flip-flops behind port 68. A write names one in bits 3-1, and gives its value in bit 0.
struct DisplayModes {
    std::uint8_t raw = 0b1000'1000;

    void write(std::uint8_t value) {
        if (value <= 0x0F) raw = low_byte(select(1 << (value >> 1), -(value & 1), int{raw}));
    }

    constexpr bool semigraphics() const { return bit(raw, 0); }
    constexpr bool monochrome() const { return bit(raw, 1); }
    constexpr bool forty_columns() const { return bit(raw, 2); }
    constexpr bool small_font() const { return !bit(raw, 3); }
    constexpr bool odd_lines_masked() const { return bit(raw, 4); }
    constexpr bool glyph_dot_access() const { return bit(raw, 5); }
    constexpr bool memory_switches_writable() const { return bit(raw, 6); }
    constexpr bool display_on() const { return bit(raw, 7); }

    friend constexpr bool operator==(DisplayModes, DisplayModes) = default;
};

/// The flip-flops behind port 6A that belong to no one chip.
struct ExtendedModes {
    bool unlocked = false;
    bool text_one_dot_left = false;
    bool gdc_clock_1 = false;
    bool gdc_clock_2 = false;
};

}  // namespace flip98
