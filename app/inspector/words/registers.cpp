#include "flip98/app/inspector/words/registers.hpp"

#include <fmt/core.h>

#include "flip98/app/inspector/words/plain_words.hpp"

namespace flip98::inspector {
namespace {

std::string partition_value(const Chips& chips, const Gdc& gdc, int number, std::string_view row) {
    for (const Band& band : bands_of(chips, gdc)) {
        if (band.partition != number) continue;
        const int width = std::max(band.words_per_row, 1);
        return fmt::format("lines {}-{} from word {} ({} {}{})", band.first_line, band.first_line + band.lines - 1,
                           band.first_word, row, band.first_word / width,
                           band.first_word % width == 0 ? "" : fmt::format(" + {}", band.first_word % width));
    }
    return "not reached";
}

std::string command_value(const GdcCommand& command) {
    const std::string_view name = Gdc::name_of(command.code);
    return name.empty() ? "none"
                        : fmt::format("{:02X} {}, with {}", command.code, name, counted(command.parameters, "byte"));
}

std::string_view either(bool first, std::string_view yes, std::string_view no) { return first ? yes : no; }

}  // namespace

std::vector<Band> bands_of(const Chips& chips, const Gdc& gdc) {
    std::vector<Band> bands;
    const int top = chips.first_line_of(gdc);
    const int height = std::min(top + gdc.sync().active_lines(), screen_height);
    for (int line = top; line < height; line += bands.back().lines) {
        const int number = static_cast<int>(bands.size() % 4);
        const Partition partition = gdc.partition(number);
        const int lines = std::min(partition.lines(), height - line);
        bands.push_back({number, line, lines, partition.start().value % plane_words,
                         partition.image() ? gdc.pitch() / 2 : gdc.pitch(),
                         divide_up(lines, gdc.row_format().lines_per_row())});
    }
    return bands;
}

Fields gdc_fields(const Chips& chips, const Notes& notes) {
    const Gdc& gdc = chips.graphics_gdc;
    return {
        {"Partition 1", partition_value(chips, gdc, 0, "VRAM line")},
        {"Partition 2", partition_value(chips, gdc, 1, "VRAM line")},
        {"Pitch", fmt::format("{} words at {} MHz; each row on {}", gdc.pitch(),
                              either(gdc.clock() == GdcClock::mhz_5, "5", "2.5"),
                              counted(gdc.row_format().lines_per_row(), "line"))},
        {"Display", fmt::format("{}, {}; cursor at word {}", either(gdc.displaying(), "on", "off"),
                                either(gdc.next_event() == never, "idle", "working"), gdc.cursor().value)},
        {"Command A2", command_value(notes.graphics_command)},
        {"Pages A4 A6",
         fmt::format("{} is shown, {} is drawn on", chips.graphics.shown_page(), chips.graphics.accessed_page())},
    };
}

Fields grcg_fields(const Chips& chips, const Notes& /*notes*/) {
    if (chips.equipment.charger == Charger::none) return {{"GRCG", "this machine has none"}};
    constexpr std::array meanings{"off: a write reaches one plane", "TDW: any write stores the tiles",
                                  "RMW: the data pick the dots that get the tiles", "the EGC is at work instead"};
    const Grcg& grcg = chips.graphics.grcg();
    Fields fields{
        {"Mode 7C", fmt::format("{:02X} {}", grcg.mode(), meanings[static_cast<int>(chips.graphics.route())])}};
    for (int plane = 0; plane < plane_count; ++plane) {
        fields.push_back(
            {fmt::format("Tile {} 7E", plane_letters[plane]),
             fmt::format("{0:02X} {0:08b}{1}", grcg.tile(plane), grcg.includes(plane) ? "" : " left out")});
    }
    return fields;
}

Fields egc_fields(const Chips& chips, const Notes& /*notes*/) {
    if (chips.equipment.charger != Charger::egc) return {{"EGC", "this machine has none"}};
    constexpr std::array names{"Planes", "Sources", "Mode", "Fore", "Mask", "Back", "Shift", "Length"};
    const std::string_view idle = either(chips.graphics.egc_selected(), "chosen, but port 7C has it off", "off");
    Fields fields{{"State 6A", std::string{chips.graphics.route() == GraphicsMemory::Route::egc ? "on" : idle}}};
    for (int number = 0; number < std::ssize(names); ++number) {
        const auto which = static_cast<Egc::Register>(number);
        const std::uint16_t value = chips.graphics.egc().raw(which);
        fields.push_back({fmt::format("{} {:X}", names[number], port::egc_planes.number + 2 * number),
                          fmt::format("{:04X} {}", value, egc_words(which, value))});
    }
    return fields;
}

Fields text_fields(const Chips& chips, const Notes& notes) {
    const Gdc& gdc = chips.text_gdc;
    const Crtc& crtc = chips.crtc;
    return {
        {"Display",
         fmt::format("{}, {} columns, {} font; bit 4 is {}",
                     either(gdc.displaying() && chips.modes.display_on(), "on", "off"),
                     chips.modes.forty_columns() ? 40 : 80, either(chips.modes.small_font(), "small", "large"),
                     either(chips.modes.semigraphics(), "blocks", "a line"))},
        {"Partition 1", partition_value(chips, gdc, 0, "row")},
        {"Partition 2", partition_value(chips, gdc, 1, "row")},
        {"Rows 70-74", fmt::format("{} high, showing {} from glyph line {}", counted(crtc.row_height(), "line"),
                                   crtc.glyph_height(), crtc.first_glyph_line())},
        {"Roll 76-7A", fmt::format("up by {}, in {} from row {}", counted(crtc.scrolled_lines(), "line"),
                                   counted(crtc.scrolled_rows(), "row"), crtc.first_scrolled_row())},
        {"Cursor",
         fmt::format("{}, at cell {}", either(gdc.row_format().cursor_shown(), "shown", "hidden"), gdc.cursor().value)},
        {"Command 62", command_value(notes.text_command)},
    };
}

Fields with_changes(Fields now, const Fields& before) {
    for (std::size_t at = 0; at < now.size(); ++at) now[at].changed = now[at].value != before.at(at).value;
    return now;
}

}  // namespace flip98::inspector
