#include "flip98/app/inspector/history/notes.hpp"

namespace flip98::inspector {

void Notes::note(std::int64_t number, const Event& event, const Chips& chips) {
    if (!event.on_bus()) return;
    latest = Step{number, event, event.time, circumstances_of(event.operation, chips)};
    if (const auto* out = std::get_if<op::Out>(&event.operation)) {
        note_out(*out, event, chips);
    } else if (const Extent written = footprint_of(event.operation).written; written.bytes > 0) {
        const bool by_egc = chips.graphics.route() == GraphicsMemory::Route::egc;
        const int left_out = by_egc ? chips.graphics.egc().raw(Egc::Register::planes) : chips.graphics.grcg().mode();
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
            .loaded_tile = low_byte(chips.graphics.grcg().loaded_plane()),
            .egc_selected = chips.graphics.egc_selected(),
            .gdc = to_text ? text_command : graphics_command,
            .words_per_line = low_word(gdc.clock() == GdcClock::mhz_5 ? gdc.pitch() / 2 : gdc.pitch())};
}

void Notes::note_out(const op::Out& out, const Event& event, const Chips& chips) {
    if (event.remark == Remark::lost_to_full_fifo) return;
    note_byte(out.port, low_byte(out.value));
    if (out.width == Width::word) note_byte(Port{low_word(out.port.number + 1)}, high_byte(out.value));
    if (port::is_gdc(out.port) && !port::is_text_gdc(out.port)) {
        using enum Gdc::Command;
        const Gdc::Command command = Gdc::decode(graphics_command.code);
        authorship.note_gdc(command == figd || command == gchrd || command == wdat, event.author, chips);
    }
}

void Notes::note_byte(Port port, std::uint8_t value) {
    if (!port::is_gdc(port)) return;
    GdcCommand& command = port::is_text_gdc(port) ? text_command : graphics_command;
    command = port::is_gdc_command(port)
                  ? GdcCommand{value}
                  : GdcCommand{command.code, low_byte(std::min(command.parameters + 1, 255)), value};
}

}  // namespace flip98::inspector
