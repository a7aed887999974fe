#include "flip98/app/inspector/dot_report.hpp"
#include "flip98/app/inspector/panels/panels.hpp"

namespace flip98::inspector {
namespace {

constexpr int value_column = margin + 13 * letter_width;

/// Gives how many rows they take.
int draw_registers(Sheet& sheet, std::string_view title, Decoder decode) {
    const Timeline& timeline = sheet.session.timeline();
    const Playhead& before = timeline.study().start;
    sheet.title(title, "yellow has changed in this frame");
    int row = 0;
    for (const Field& field : with_changes(decode(sheet.session.chips(), timeline.state().notes),
                                           decode(before.machine.chips(), before.notes))) {
        const Point at = sheet.row(row++);
        sheet.text(at, field.name, colour::faint);
        sheet.text({value_column, at.y}, field.value, field.changed ? colour::changed : colour::ink);
    }
    return row;
}

/// The eight dots that the four tiles make together.
void draw_tile_colours(Sheet& sheet) {
    const Grcg& grcg = sheet.session.chips().graphics.grcg();
    const Point corner{value_column + 23 * letter_width, sheet.row(2).y};
    constexpr int size = 32;
    sheet.text({corner.x, sheet.row(1).y}, "The eight dots that they make:", colour::faint);
    for (int dot = 0; dot < 8; ++dot) {
        int index = 0;
        for (int plane = 0; plane < sheet.session.chips().equipment.planes; ++plane)
            index |= (grcg.tile(plane) >> (7 - dot) & 1) << plane;
        const Rect swatch{corner.x + dot * size, corner.y + 2, size - 2, size};
        sheet.fill(swatch, pixel_of(sheet.session.chips().palette.colours()[index]));
        sheet.outline(swatch, colour::button);
        sheet.text({swatch.x + (index < 10 ? 11 : 7), sheet.row(4).y}, std::to_string(index));
    }
}

}  // namespace

void draw_gdc(Sheet& sheet) { draw_registers(sheet, "Graphics GDC", gdc_fields); }
void draw_egc(Sheet& sheet) { draw_registers(sheet, "EGC", egc_fields); }

void draw_grcg(Sheet& sheet) {
    draw_registers(sheet, "GRCG", grcg_fields);
    if (sheet.session.chips().equipment.charger != Charger::none) draw_tile_colours(sheet);
}

void draw_text(Sheet& sheet) {
    const Point at = sheet.row(draw_registers(sheet, "Text GDC and CRTC", text_fields));
    const DotReport report{sheet.session};
    sheet.text(at, "Cell at dot", colour::faint);
    sheet.text({value_column, at.y}, report.cell.empty() ? "point at the screen" : report.cell);
}

}  // namespace flip98::inspector
