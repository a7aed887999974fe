// The values that the period routines write to the GRCG and the EGC, and where they reach VRAM.
#pragma once

#include <cstdint>

#include "flip98/machine/bus.hpp"

namespace flip98::chargers {

namespace grcg {
constexpr std::uint8_t off = 0x00;
constexpr std::uint8_t tile_write = 0x80;
constexpr std::uint8_t read_modify_write = 0xC0;
}  // namespace grcg

namespace egc {
constexpr int all_planes = 0xFFF0;
constexpr int pattern_register = 0x00FF;
constexpr int foreground = 0x40FF;
constexpr int copy_vram = 0x28F0;
constexpr int copy_cpu_data = 0x0CF0;
constexpr int clear_by_cpu_data = 0x0C0C;
constexpr int or_cpu_data = 0x0CFC;
constexpr int write_pattern = 0x1000;
constexpr int leftwards = 0x1000;  ///< In the shift register.
}  // namespace egc

/// Both chargers take a set bit to mean that the plane is left alone.
constexpr int all_but(int plane) { return 0x0F & ~(1 << plane); }

inline void set_tiles(Bus bus, int index) {
    for (int plane = 0; plane < plane_count; ++plane) bus.out(port::grcg_tile, bit(index, plane) ? 0xFF : 0x00);
}

constexpr Address word_in(int plane, int word) { return address::planes[plane] + 2 * word; }

/// Any window reaches the chargers. This one has another before it, for a run that starts a word early.
constexpr Address charged_word(int word) { return word_in(1, word); }

}  // namespace flip98::chargers
