// The wiring of ports to chips. A port that is not here ignores writes and reads FF.
#include "flip98/machine/chips.hpp"

namespace flip98 {
namespace {

using port::register_number;

Egc::Register egc_register(Port port) { return static_cast<Egc::Register>(register_number(port, port::egc_planes)); }

}  // namespace

Remark Chips::out(Port port, std::uint8_t value, Time now) {
    switch (port.number) {
        case port::mode_1.number: modes.write(value); break;
        case port::mode_2.number: write_mode_2(value); break;
        case port::grcg_mode.number: graphics.set_grcg_mode(value); break;
        case port::grcg_tile.number: graphics.load_grcg_tile(value); break;
        case port::shown_page.number: graphics.show_page(value & 1); break;
        case port::accessed_page.number: graphics.access_page(value & 1); break;
        case port::glyph_code_high.number: characters.select_high(value); break;
        case port::glyph_code_low.number: characters.select_low(value); break;
        case port::glyph_line.number: characters.select_line(value); break;
        case port::glyph_pattern.number: characters.write_pattern(value); break;
        default: break;
    }
    if (port::is_gdc(port)) {
        Gdc& gdc = gdc_at(port);
        const bool taken = port::is_gdc_command(port) ? gdc.write_command(value, now) : gdc.write_parameter(value, now);
        if (!taken) return Remark::lost_to_full_fifo;
    } else if (port::is_palette(port)) {
        palette.write(register_number(port, port::palette_index), value);
    } else if (port::is_crtc(port)) {
        crtc.write(register_number(port, port::crtc_first), value);
    } else if (port::is_egc(port)) {
        if (Egc* egc = graphics.active_egc()) egc->set_byte(egc_register(port), port.number % 2 != 0, value);
        return Remark::egc_byte_write;
    }
    return Remark::none;
}

Remark Chips::out16(Port port, std::uint16_t value, Time now) {
    if (!port::is_egc_word(port)) {
        const Remark low = out(port, low_byte(value), now);
        return std::max(low, out(Port{low_word(port.number + 1)}, high_byte(value), now));
    }
    Egc* egc = graphics.active_egc();
    if (!egc) return Remark::egc_not_active;
    egc->set(egc_register(port), value);
    return Remark::none;
}

std::uint8_t Chips::in(Port port, Time now) {
    if (port::is_gdc(port)) return port::is_gdc_command(port) ? gdc_at(port).read_data(now) : gdc_at(port).status(now);
    if (port::is_palette(port)) {
        return palette.read(register_number(port, port::palette_index));
    }
    if (port == port::shown_page) return low_byte(graphics.shown_page());
    if (port == port::accessed_page) return low_byte(graphics.accessed_page());
    return port == port::glyph_pattern ? characters.read_pattern() : 0xFF;
}

/// Bits 7-1 name a flip-flop, and bit 0 is its value.
void Chips::write_mode_2(std::uint8_t value) {
    const bool set = bit(value, 0);
    switch (value & ~1) {
        case mode_2::analog_palette & ~1: palette.select_analog(set); break;
        case mode_2::egc_off:
            if (extended_modes.unlocked) graphics.select_egc(set);
            break;
        case mode_2::lock: extended_modes.unlocked = set; break;
        case 0x40: extended_modes.text_one_dot_left = !set; break;
        case mode_2::gdc_clock_1: extended_modes.gdc_clock_1 = set; break;
        case mode_2::gdc_clock_2: extended_modes.gdc_clock_2 = set; break;
        default: break;
    }
    const bool fast = extended_modes.gdc_clock_1 && extended_modes.gdc_clock_2;
    graphics_gdc.set_clock(fast ? GdcClock::mhz_5 : GdcClock::mhz_2_5);
}

}  // namespace flip98
