// What the log tells and the chips do not.
#pragma once

#include <array>
#include <cstdint>
#include <optional>

#include "flip98/app/inspector/history/authorship.hpp"

namespace flip98::inspector {

/// An entry of the recording.
struct Event {
    Time time;
    Operation operation;
    Author author;
    Remark remark = Remark::none;

    /// Declared CPU work is logged too, but nothing of it is on the bus.
    bool on_bus() const { return !std::holds_alternative<Work>(operation); }
};

/// A GDC's latest command, and the parameters that have followed it.
struct GdcCommand {
    std::uint8_t code = 0xFF;
    std::uint8_t parameters = 0;
    std::uint8_t last_parameter = 0;
};

/// What gives an operation its meaning.
struct Circumstances {
    GraphicsMemory::Route route = GraphicsMemory::Route::plain;
    std::uint8_t accessed_page = 0;
    bool analog_palette = true;
    std::uint8_t palette_index = 0;
    std::uint8_t loaded_tile = 0;
    bool egc_selected = false;
    GdcCommand gdc;  ///< Of the GDC that it goes to.
    std::uint16_t words_per_line = row_words;
};

/// An operation, for telling. Its data may be gone: only the sizes of its spans are to be used.
struct Step {
    std::int64_t number = 0;
    Event event;
    Time end;
    Circumstances circumstances;
};

class Notes {
public:
    /// As the bus logs: after a port write, and before anything else.
    void note(std::int64_t number, const Event& event, const Chips& chips);

    Authorship authorship;
    GdcCommand text_command;
    GdcCommand graphics_command;
    /// The latest on the bus. Its end is not known here.
    std::optional<Step> latest;

private:
    Circumstances circumstances_of(const Operation& operation, const Chips& chips) const;
    void note_out(const op::Out& out, const Event& event, const Chips& chips);
    void note_byte(Port port, std::uint8_t value);
};

}  // namespace flip98::inspector
