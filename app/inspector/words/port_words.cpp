#include "flip98/app/inspector/words/port_words.hpp"

#include <fmt/core.h>

#include <array>
#include <cstdlib>

#include "flip98/app/inspector/words/plain_words.hpp"

namespace flip98::inspector {
namespace {

using fmt::format;

struct Phrase {
    int value;
    std::string_view words;
};

std::string_view phrase_for(int value, std::initializer_list<Phrase> phrases) {
    for (const Phrase& phrase : phrases) {
        if (phrase.value == value) return phrase.words;
    }
    return {};
}

std::string gdc_command_words(std::uint8_t code, std::string_view layer) {
    static constexpr auto meanings = std::to_array<std::pair<std::string_view, std::string_view>>({
        {"RESET", "start afresh"},
        {"SYNC", "take new raster timings"},
        {"START", "show its layer"},
        {"STOP", "hide its layer"},
        {"ZOOM", "take a zoom factor"},
        {"PITCH", "take the width of a line in memory"},
        {"CSRFORM", "take the row height and the cursor's form"},
        {"SCROLL", "take new partitions"},
        {"TEXTW", "take a drawing pattern"},
        {"CSRW", "move its cursor"},
        {"CSRR", "report its cursor"},
        {"MASK", "take a drawing mask"},
        {"FIGS", "take a figure's measures"},
        {"FIGD", "draw the figure"},
        {"GCHRD", "draw its pattern as a character"},
        {"WDAT", "write words at its cursor"},
        {"RDAT", "read words at its cursor"},
        {"LPEN", "report the light pen"},
    });
    for (const auto& [name, meaning] : meanings) {
        if (name == Gdc::name_of(code)) return format("tell the {} GDC to {} ({})", layer, meaning, name);
    }
    return format("send the {} GDC a command that it ignores", layer);
}

std::string place_in_memory(int word, int words_per_line, bool text) {
    if (word == 0) return "at the top";
    if (words_per_line == 0) return format("at word {}", word);
    std::string down = counted(word / words_per_line, text ? "row" : "line") + " down";
    const int across = word % words_per_line;
    if (across == 0) return down;
    return format("{} and {} across", down, text ? counted(across, "cell") : counted(across * dots_per_word, "dot"));
}

/// A partition's four bytes are its start address and its length, low bytes first.
std::string partition_words(int place, std::uint8_t value, const Circumstances& now, bool text) {
    const int number = place / 4;
    const std::uint16_t pair = make_word(now.gdc.last_parameter, value);
    const bool has_pair = place % 2 == 1 && now.gdc.parameters > 0;
    if (!has_pair) {
        return format("begin partition {}'s {}", number + 1, place % 4 < 2 ? "start address" : "length");
    }
    if (place % 4 == 3) {
        return format("give partition {} a height of {}", number + 1,
                      counted(Partition{std::uint32_t{pair} << 16}.lines(), "line"));
    }
    const std::string where = place_in_memory(text ? pair : pair % plane_words, now.words_per_line, text);
    if (number > 0) return format("start partition {} {}", number + 1, where);
    return format("start the {} {}", text ? "text" : "display", where);
}

std::string gdc_words(const op::Out& out, const Circumstances& now) {
    const bool text = port::is_text_gdc(out.port);
    const std::string_view layer = text ? "text" : "graphics";
    const std::uint8_t value = low_byte(out.value);
    if (port::is_gdc_command(out.port)) return gdc_command_words(value, layer);

    const std::string_view command = Gdc::name_of(now.gdc.code);
    const int place = (now.gdc.code & 15) + now.gdc.parameters;
    if (command == "SCROLL" && place < 16) return partition_words(place, value, now, text);
    if (command == "PITCH" && now.gdc.parameters == 0) return format("make a line {} wide", counted(value, "word"));
    if (command == "CSRFORM" && now.gdc.parameters == 0)
        return format("show each {} row on {}", layer, counted(RowFormat{{value}}.lines_per_row(), "line"));
    return format("give the {} GDC byte {} of {}", layer, now.gdc.parameters + 1,
                  command.empty() ? "no command" : command);
}

std::string palette_words(int number, std::uint8_t value, const Circumstances& now) {
    if (!now.analog_palette) {
        const int index = PaletteRegisters::digital_index[number];
        return format("show colour {} as digital {}, and {} as {}", index, bits<6, 4>(value), index + 4,
                      bits<2, 0>(value));
    }
    if (number == 0) return format("choose colour {}", value & 15);
    constexpr std::array guns{"green", "red", "blue"};
    return format("set the {} of colour {} to {}", guns[number - 1], now.palette_index, value & 15);
}

std::string grcg_mode_words(std::uint8_t mode, const Circumstances& now) {
    Grcg grcg;
    grcg.set_mode(mode);
    if (!grcg.on()) return format("turn the {} off", now.egc_selected ? "EGC" : "GRCG");
    if (now.egc_selected) return "turn the EGC on";
    return format("turn the GRCG on: {}{}",
                  grcg.read_modify_write() ? "the data pick the dots that get its tiles" : "any write stores its tiles",
                  (mode & 15) != 0 ? ", in " + plane_list(~mode) : "");
}

std::string_view mode_1_words(int value) {
    return phrase_for(value, {{0x0, "make attribute bit 4 a vertical line"},
                              {0x1, "make attribute bit 4 block graphics"},
                              {0x2, "show graphics in colour"},
                              {0x3, "show graphics in monochrome"},
                              {0x4, "show 80 columns of text"},
                              {0x5, "show 40 columns of text"},
                              {0x6, "use the small font"},
                              {0x7, "use the large font"},
                              {0x8, "show every line of the graphics"},
                              {0x9, "blank every second line of the graphics"},
                              {0xA, "reach glyphs by code access"},
                              {0xB, "reach glyphs by dot access"},
                              {0xC, "protect the memory switches"},
                              {0xD, "let the memory switches be written"},
                              {0xE, "turn the whole display off"},
                              {0xF, "turn the display on"}});
}

std::string_view mode_2_words(int value) {
    return phrase_for(value, {{0x00, "use the digital palette of 8 colours"},
                              {mode_2::analog_palette, "use the analog palette of 16 colours"},
                              {mode_2::egc_off, "make the charger a GRCG"},
                              {mode_2::egc_on, "make the charger an EGC"},
                              {mode_2::lock, "lock the choice of charger"},
                              {mode_2::unlock, "unlock the choice of charger"},
                              {0x40, "move the text one dot left"},
                              {0x41, "line the text up with the graphics"},
                              {mode_2::gdc_clock_1, "set the first GDC clock switch to 2.5 MHz"},
                              {mode_2::gdc_clock_1 + 1, "set the first GDC clock switch to 5 MHz"},
                              {mode_2::gdc_clock_2, "set the second GDC clock switch to 2.5 MHz"},
                              {mode_2::gdc_clock_2 + 1, "set the second GDC clock switch to 5 MHz"}});
}

std::string crtc_words(int number, int value) {
    switch (number) {
        case 0: return format("begin each text row at glyph line {}", value);
        case 1: return format("end each text row at glyph line {}", value);
        case 2: return format("show {} of each glyph", counted(value, "line"));
        case 3: return format("roll the text up by {}", counted(value, "line"));
        case 4: return format("roll the text from row {} on", -value & 31);
        default: return format("roll {} of text", counted(value + 1, "row"));
    }
}

std::string operation_words(int code) {
    const std::string_view known = phrase_for(code, {{0x00, "0"},
                                                     {0xFF, "1"},
                                                     {0xF0, "the source"},
                                                     {0x0F, "NOT source"},
                                                     {0xAA, "the pattern"},
                                                     {0xCC, "what is there"},
                                                     {0x33, "NOT destination"},
                                                     {0xC0, "source AND destination"},
                                                     {0xFC, "source OR destination"},
                                                     {0x3C, "source XOR destination"},
                                                     {0x0C, "destination AND NOT source"},
                                                     {0xAC, "the pattern where the source is set"}});
    return known.empty() ? format("raster operation {:02X}", code) : std::string{known};
}

std::string egc_mode_words(EgcMode mode) {
    if (mode.written() == EgcMode::Written::pattern) return "write the pattern";
    if (mode.written() == EgcMode::Written::cpu_data) return "write the CPU's data";
    const bool from_cpu = mode.cpu_feeds_shifter();
    if (mode.operation() == 0xF0) return from_cpu ? "write the CPU's data, shifted" : "write the dots last read";
    return format("write {} ({} source)", operation_words(mode.operation()), from_cpu ? "CPU" : "VRAM");
}

std::string egc_shift_words(EgcShift shift) {
    const int dots = shift.destination_bit() - shift.source_bit();
    const bool leftwards = shift.leftwards();
    const std::string run = format("run {}wards", leftwards ? "left" : "right");
    if (dots == 0) return run + ", unshifted";
    return format("{}, shifted {} {}", run, counted(std::abs(dots), "dot"), (dots > 0) != leftwards ? "right" : "left");
}

}  // namespace

std::string egc_words(Egc::Register which, std::uint16_t value) {
    constexpr std::array patterns{"its register", "the background", "the foreground"};
    switch (which) {
        case Egc::Register::planes: return format("write planes: {}", plane_list(~value));
        case Egc::Register::sources:
            return format("pattern from {}; read {}", patterns[static_cast<int>(EgcSources{value}.pattern())],
                          plane_letters[EgcSources{value}.read_plane()]);
        case Egc::Register::mode: return egc_mode_words({value});
        case Egc::Register::foreground: return format("foreground colour {}", value & 15);
        case Egc::Register::mask: return format("let through the dots {:016b}", swap_bytes(value));
        case Egc::Register::background: return format("background colour {}", value & 15);
        case Egc::Register::shift: return egc_shift_words({value});
        case Egc::Register::length: break;
    }
    return format("a run is {}", counted(EgcLength{value}.dots(), "dot"));
}

std::string port_words(const op::Out& out, const Circumstances& now) {
    const std::uint8_t value = low_byte(out.value);
    const auto number_from = [&](Port first) { return port::register_number(out.port, first); };
    if (port::is_gdc(out.port)) return gdc_words(out, now);
    if (port::is_palette(out.port)) return palette_words(number_from(port::palette_index), value, now);
    if (port::is_crtc(out.port)) return crtc_words(number_from(port::crtc_first), value & 31);
    if (port::is_egc(out.port)) {
        if (!port::is_egc_word(out.port) || out.width != Width::word) return "write half of an EGC register";
        return "EGC: " + egc_words(static_cast<Egc::Register>(number_from(port::egc_planes)), out.value);
    }
    const auto or_nothing = [](std::string_view words) {
        return std::string{words.empty() ? "set a mode that is not there" : words};
    };
    switch (out.port.number) {
        case port::shown_page.number: return format("show page {}", value & 1);
        case port::accessed_page.number: return format("draw on page {}", value & 1);
        case port::grcg_mode.number: return grcg_mode_words(value, now);
        case port::grcg_tile.number:
            return format("set the GRCG's tile for plane {} to {:08b}", plane_letters[now.loaded_tile], value);
        case port::mode_1.number: return or_nothing(mode_1_words(value));
        case port::mode_2.number: return or_nothing(mode_2_words(value));
        case port::wait.number: return "let a moment pass";
        case port::glyph_code_high.number: return "choose a glyph: its second byte";
        case port::glyph_code_low.number: return "choose a glyph: its first byte";
        case port::glyph_line.number:
            return format("choose line {} of the glyph's {} half", value & 15, bit(value, 5) ? "left" : "right");
        case port::glyph_pattern.number: return format("set that line of the glyph to {:08b}", value);
        default: return "write to a port that the display does not have";
    }
}

std::string port_words(const op::In& in) {
    if (port::is_gdc(in.port)) {
        return format("read the {} GDC's {}", port::is_text_gdc(in.port) ? "text" : "graphics",
                      port::is_gdc_command(in.port) ? "data" : "status");
    }
    return in.port == port::glyph_pattern ? "read a line of the glyph" : format("read port {:02X}", in.port.number);
}

}  // namespace flip98::inspector
