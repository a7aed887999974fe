// The PC-98's display ports and memory map.
#pragma once

#include <array>
#include <cstdint>

namespace flip98 {

struct Port {
    std::uint16_t number = 0;

    friend constexpr bool operator==(Port, Port) = default;
};

/// A linear address. Like the CPU's, it wraps at 20 bits.
class Address {
public:
    static constexpr std::uint32_t highest = 0xFFFFF;

    constexpr explicit Address(std::uint32_t linear = 0) : linear_{linear & highest} {}

    constexpr std::uint32_t linear() const { return linear_; }
    constexpr bool odd() const { return (linear_ & 1) != 0; }

    constexpr Address operator+(int bytes) const { return Address{linear_ + bytes}; }
    friend constexpr bool operator==(Address, Address) = default;

private:
    std::uint32_t linear_;
};

namespace port {
constexpr Port wait{0x5F};
constexpr Port text_parameter{0x60};  ///< Reads give the status.
constexpr Port text_command{0x62};    ///< Reads give data.
constexpr Port mode_1{0x68};
constexpr Port mode_2{0x6A};
constexpr Port crtc_first{0x70};
constexpr Port roll_lines{0x76};
constexpr Port roll_top{0x78};
constexpr Port roll_rows{0x7A};
constexpr Port grcg_mode{0x7C};
constexpr Port grcg_tile{0x7E};
constexpr Port graphics_parameter{0xA0};
constexpr Port graphics_command{0xA2};
constexpr Port shown_page{0xA4};
constexpr Port accessed_page{0xA6};
constexpr Port palette_index{0xA8};
constexpr Port palette_green{0xAA};
constexpr Port palette_red{0xAC};
constexpr Port palette_blue{0xAE};
constexpr Port glyph_code_high{0xA1};
constexpr Port glyph_code_low{0xA3};
constexpr Port glyph_line{0xA5};
constexpr Port glyph_pattern{0xA9};
constexpr Port egc_planes{0x4A0};
constexpr Port egc_sources{0x4A2};
constexpr Port egc_mode{0x4A4};
constexpr Port egc_foreground{0x4A6};
constexpr Port egc_mask{0x4A8};
constexpr Port egc_background{0x4AA};
constexpr Port egc_shift{0x4AC};
constexpr Port egc_length{0x4AE};

/// Display registers stand at every second port.
constexpr int register_number(Port port, Port first) { return (port.number - first.number) / 2; }
constexpr bool is_register(Port port, Port first, Port last) {
    return port.number >= first.number && port.number <= last.number && port.number % 2 == 0;
}

constexpr bool is_palette(Port port) { return is_register(port, palette_index, palette_blue); }
constexpr bool is_crtc(Port port) { return is_register(port, crtc_first, roll_rows); }
constexpr bool is_egc_word(Port port) { return is_register(port, egc_planes, egc_length); }
constexpr bool is_text_gdc(Port port) { return port == text_parameter || port == text_command; }
constexpr bool is_gdc_command(Port port) { return port == text_command || port == graphics_command; }
constexpr bool is_gdc(Port port) { return is_text_gdc(port) || port == graphics_parameter || port == graphics_command; }
constexpr bool is_egc(Port port) { return (port.number & ~0xF) == egc_planes.number; }
/// Writing it changes what later VRAM accesses do, and nothing on the screen.
constexpr bool only_steers_accesses(Port port) {
    return port == grcg_mode || port == grcg_tile || port == accessed_page || is_egc(port);
}
}  // namespace port

/// Values for port::mode_2.
namespace mode_2 {
constexpr std::uint8_t analog_palette = 0x01;
constexpr std::uint8_t egc_off = 0x04;
constexpr std::uint8_t egc_on = 0x05;
constexpr std::uint8_t lock = 0x06;
constexpr std::uint8_t unlock = 0x07;
constexpr std::uint8_t gdc_clock_1 = 0x82;  ///< Each plus 1 for 5 MHz.
constexpr std::uint8_t gdc_clock_2 = 0x84;
}  // namespace mode_2

/// The BIOS's SYNC parameters for 24 kHz.
namespace bios_sync {
using Parameters = std::array<std::uint8_t, 8>;
constexpr Parameters text{0x10, 0x4E, 0x07, 0x25, 0x07, 0x07, 0x90, 0x65};
constexpr Parameters graphics{0x02, 0x26, 0x03, 0x11, 0x83, 0x07, 0x90, 0x65};
constexpr Parameters graphics_at_5_mhz{0x02, 0x4E, 0x07, 0x25, 0x87, 0x07, 0x90, 0x65};
}  // namespace bios_sync

namespace address {
/// Any place in main memory. flip98 holds none, but an access there has its cost.
constexpr Address main_memory{0x10000};
constexpr Address text{0xA0000};
constexpr Address glyph_window{0xA4000};
/// Planes B, R, G and E.
inline constexpr std::array planes{Address{0xA8000}, Address{0xB0000}, Address{0xB8000}, Address{0xE0000}};

constexpr bool in_main_memory(Address address) { return address.linear() < text.linear(); }
}  // namespace address

}  // namespace flip98
