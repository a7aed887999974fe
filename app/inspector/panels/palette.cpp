#include "flip98/app/inspector/panels/panels.hpp"

namespace flip98::inspector {
namespace {

void draw_level(Sheet& sheet, Rect area, int gun) {
    constexpr std::array guns{&Rgb444::red, &Rgb444::green, &Rgb444::blue};
    constexpr std::array names{"red", "green", "blue"};
    constexpr std::array inks{rgb(0xC0392B), rgb(0x238A3B), rgb(0x2F62D6)};
    Session& session = sheet.session;
    Rgb444 colour = session.chips().palette.colours()[session.chosen_colour];
    const int level = colour.*guns[gun];
    sheet.fill(area, colour::button);
    sheet.fill({area.x, area.y, area.width * level / 15, area.height}, inks[gun]);
    sheet.text({area.x + margin, area.y + 2}, fmt::format("{} {}", names[gun], level));
    const std::optional<Touch> touch = sheet.touch(area);
    if (!touch) return;
    sheet.outline(area, colour::key);
    colour.*guns[gun] = low_byte(touch->in(16, 1).x);
    if (touch->held && colour.*guns[gun] != level) session.set_colour(session.chosen_colour, colour);
}

}  // namespace

void draw_palette(Sheet& sheet) {
    Session& session = sheet.session;
    const PaletteRegisters& palette = session.chips().palette;
    const Palette& before = session.timeline().study().start.machine.chips().palette.colours();
    sheet.title("Palette", fmt::format("{}; yellow has changed in this frame",
                                       palette.analog() ? "analog, as red, green, blue" : "digital"));
    const int entries = palette.analog() ? palette_size : 8;
    const Rect body = sheet.body();
    const int across = body.width / palette_size;
    session.chosen_colour %= entries;
    for (int index = 0; index < entries; ++index) {
        const Rgb444 entry = palette.colours()[index];
        const Rect swatch{body.x + index * across + 2, body.y + row_height, across - 4, 40};
        const Pixel ink = entry == before[index] ? colour::faint : colour::changed;
        const std::string number = std::to_string(index);
        sheet.text({swatch.x + (swatch.width - sheet.width_of(number)) / 2, body.y}, number, colour::ink,
                   sheet.width());
        sheet.fill(swatch, pixel_of(entry));
        sheet.outline(swatch, entry == before[index] ? colour::button : ink);
        sheet.text({swatch.x + swatch.width / 2 - 12, swatch.y + swatch.height + 2},
                   fmt::format("{:X}{:X}{:X}", entry.red, entry.green, entry.blue), ink, sheet.width());
        if (index == session.chosen_colour)
            sheet.outline({swatch.x - 2, body.y - 1, across, 2 * row_height + 44}, colour::key);
        if (const std::optional<Touch> touch = sheet.touch(swatch); touch && touch->held) session.chosen_colour = index;
    }
    const int y = body.y + 2 * row_height + 48;
    const int left = sheet.text({body.x, y + 2}, fmt::format("Drag colour {:<2} ", session.chosen_colour));
    const int each = (body.x + body.width - left) / 3;
    for (int gun = 0; gun < 3; ++gun) draw_level(sheet, {left + gun * each, y, each - margin, row_height + 4}, gun);
}

}  // namespace flip98::inspector
