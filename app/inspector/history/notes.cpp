#include "flip98/app/inspector/history/notes.hpp"

namespace flip98::inspector {

void Notes::note(std::int64_t number, const Event& event, const Chips& chips) {
    if (!event.on_bus()) return;
    latest = Step{number, event, event.time, circumstances_of(event.operation, chips)};
    if (const auto* out = std::get_if<op::Out>(&event.operation)) {
        note_out(*out, event, chips);
    } else if (const Extent written = footprint_of(event.operation).written; written.bytes > 0) {
        const bool by_egc = chips.graphics.route() == GraphicsMemory::Route::egc;
        const int left_out = by_egc ? chargers[Egc::Register::planes] : chargers.grcg_mode;
        authorship.note_write(written, event.author, chips, ~left_out & 15);
    }
}

Circumstances Notes::circumstances_of(const Operation& operation, const Chips& chips) const {
    const auto* out = std::get_if<op::Out>(&operation);
    const bool to_text = out != nullptr && port::is_text_gdc(out->port);
    const Gdc& gdc = to_text ? chips.text_gdc : chips.graphics_gdc;
    return {.route = chips.graphics.route(),
            .accessed_page = low_byte(chips.graphics.accessed_page()),
            .analog_palette = chips.palette.analog(),
            .palette_index = chips.palette.read(0),
            .next_tile = low_byte(chargers.next_tile),
            .egc_selected = chargers.egc_selected,
            .gdc = to_text ? text_command : graphics_command,
            .words_per_line = low_word(gdc.clock() == GdcClock::mhz_5 ? gdc.pitch() / 2 : gdc.pitch())};
}

void Notes::note_out(const op::Out& out, const Event& event, const Chips& chips) {
    if (event.remark == Remark::lost_to_full_fifo) return;
    const bool is_word = out.width == Width::word;
    if (is_word && port::is_egc(out.port) && out.port.number % 2 == 0) {
        if (event.remark != Remark::egc_not_active) set_egc(out.port, out.value, 0xFFFF);
        return;
    }
    note_byte(out.port, low_byte(out.value), chips);
    if (is_word) note_byte(Port{low_word(out.port.number + 1)}, high_byte(out.value), chips);

    if (port::is_gdc(out.port) && !port::is_text_gdc(out.port)) {
        const std::string_view command = Gdc::name_of(graphics_command.code);
        authorship.note_gdc(command == "FIGD" || command == "GCHRD" || command == "WDAT", event.author, chips);
    }
}

void Notes::note_byte(Port port, std::uint8_t value, const Chips& chips) {
    if (port::is_gdc(port)) {
        GdcCommand& command = port::is_text_gdc(port) ? text_command : graphics_command;
        command = port::is_gdc_command(port)
                      ? GdcCommand{value}
                      : GdcCommand{command.code, low_byte(std::min(command.parameters + 1, 255)), value};
    } else if (port == port::grcg_mode) {
        chargers.grcg.set_mode(value);
        chargers.grcg_mode = value;
        chargers.next_tile = 0;
    } else if (port == port::grcg_tile) {
        chargers.grcg.load_tile(value);
        chargers.next_tile = (chargers.next_tile + 1) % plane_count;
    } else if (port == port::mode_2 && (value & ~1) == mode_2::egc_off && chips.extended_modes.unlocked) {
        chargers.egc_selected = value == mode_2::egc_on;
    } else if (port::is_egc(port) && chips.graphics.route() == GraphicsMemory::Route::egc) {
        set_egc(port, make_word(value, value), port.number % 2 == 0 ? 0x00FF : 0xFF00);
    }
}

void Notes::set_egc(Port port, std::uint16_t value, std::uint16_t written_bits) {
    const int pattern = bits<14, 13>(chargers[Egc::Register::sources]);
    const int number = (port.number - port::egc_planes.number) / 2;
    if (number == static_cast<int>(Egc::Register::mask) && (pattern == 1 || pattern == 2)) return;
    chargers.egc[number] = select(written_bits, value, chargers.egc[number]);
}

}  // namespace flip98::inspector
