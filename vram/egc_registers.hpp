// The EGC's registers, kept as the words that the program wrote. A field's invalid value 3 acts as 0.
#pragma once

#include <cstdint>

#include "flip98/base/bits.hpp"

namespace flip98 {

///     4A2   14-13: the pattern   9-8: the plane that a read returns
struct EgcSources {
    enum class Pattern : std::uint8_t { pattern_register, background, foreground };

    std::uint16_t raw = 0;

    constexpr Pattern pattern() const { return static_cast<Pattern>(bits<14, 13>(raw) % 3); }
    constexpr int read_plane() const { return bits<9, 8>(raw); }
};

///     4A4   13: compare read   12-11: what is written   10: the CPU feeds the shifter
///           9-8: when the pattern register loads   7-0: the raster operation
struct EgcMode {
    enum class Written : std::uint8_t { cpu_data, operation, pattern };
    enum class Load : std::uint8_t { off, on_read, on_write };

    std::uint16_t raw = 0;

    constexpr bool compare_read() const { return bit(raw, 13); }
    constexpr Written written() const { return static_cast<Written>(bits<12, 11>(raw) % 3); }
    constexpr bool cpu_feeds_shifter() const { return bit(raw, 10); }
    constexpr Load load() const { return static_cast<Load>(bits<9, 8>(raw) % 3); }
    /// The result is its bit 4 * source + 2 * destination + pattern.
    constexpr std::uint8_t operation() const { return low_byte(raw); }
};

///     4AC   12: leftwards   7-4: destination bit address   3-0: source bit address
struct EgcShift {
    std::uint16_t raw = 0;

    constexpr bool leftwards() const { return bit(raw, 12); }
    constexpr int destination_bit() const { return bits<7, 4>(raw); }
    constexpr int source_bit() const { return bits<3, 0>(raw); }
};

///     4AE   11-0: dots in a run, minus 1
struct EgcLength {
    std::uint16_t raw = 0;

    constexpr int dots() const { return bits<11, 0>(raw) + 1; }
};

}  // namespace flip98
