#pragma once

#include <array>
#include <cstdint>

#include "flip98/base/bits.hpp"

namespace flip98 {

/// A text cell's attribute.
///
///     7: green   6: red   5: blue   4: vertical line or semigraphics   3: underline   2: reverse   1: blink   0: shown
struct Attribute {
    std::uint8_t raw;

    constexpr bool shown() const { return bit(raw, 0); }
    constexpr bool blinks() const { return bit(raw, 1); }
    constexpr bool reversed() const { return bit(raw, 2); }
    constexpr bool underlined() const { return bit(raw, 3); }
    constexpr bool line_or_blocks() const { return bit(raw, 4); }
    constexpr int colour() const { return bits<7, 5>(raw); }
};

/// Text VRAM: the codes from offset 0, and from 2000h the attributes, at even offsets only.
struct TextMemory {
    static constexpr int cells = 4096;
    static constexpr int bytes = 4 * cells;

    TextMemory() {
        codes.fill(' ');
        attributes.fill(Attribute{0xE1});
    }

    std::uint8_t read(int offset) const {
        const int cell = offset / 2 % cells;
        const bool odd = offset % 2 != 0;
        if (offset < 2 * cells) return odd ? high_byte(codes[cell]) : low_byte(codes[cell]);
        return odd ? 0xFF : attributes[cell].raw;
    }

    void write(int offset, std::uint8_t value, bool switches_writable) {
        const int cell = offset / 2 % cells;
        const bool odd = offset % 2 != 0;
        const bool memory_switch = offset >= 0x3FE0 && offset % 4 == 2;
        if (offset < 2 * cells) {
            codes[cell] = odd ? make_word(low_byte(codes[cell]), value) : make_word(value, high_byte(codes[cell]));
        } else if (!odd && (switches_writable || !memory_switch)) {
            attributes[cell].raw = value;
        }
    }

    std::array<std::uint16_t, cells> codes{};
    std::array<Attribute, cells> attributes{};
};

}  // namespace flip98
