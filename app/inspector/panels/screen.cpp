#include "flip98/app/inspector/panels/panels.hpp"

namespace flip98::inspector {
namespace {

void draw_layer_switches(Sheet& sheet) {
    const Session& session = sheet.session;
    int x = sheet.width() - margin - 4 * 20 - 42;
    for (int plane = 0; plane < plane_count; ++plane)
        x = sheet.key_button({x, 2}, plane_letters.substr(plane, 1), {std::tolower(plane_letters[plane])},
                             bit(session.planes_shown(), plane));
    sheet.key_button({x, 2}, "Text", {'t'}, session.text_shown());
}

void draw_beam_position(Sheet& sheet, Rect area) {
    const Time time = sheet.session.timeline().moment().time;
    const Beam beam = Beam::at(time);
    const int drawn = lines_drawn_at(time);
    if (drawn == screen_height || sheet.session.edited()) return;
    sheet.fill({area.x, area.y + drawn, area.width, 2}, colour::changed);
    if (!beam.in_vblank() && !beam.in_hblank())
        sheet.fill({area.x + beam.dot - 4, area.y + drawn - 3, 8, 8}, colour::ink);
    const std::string label =
        beam.in_vblank() ? " blanking: the beam is on its way up " : fmt::format(" beam at line {} ", beam.line);
    const int across = sheet.width_of(label);
    const Point at{area.x + area.width - across,
                   area.y + (drawn + 2 + row_height > screen_height ? drawn - row_height : drawn + 2)};
    sheet.fill({at.x, at.y, across, row_height}, colour::changed);
    sheet.text(at, label, rgb(0));
}

}  // namespace

void point_at(Sheet& sheet, Rect area, std::optional<int> page) {
    Session& session = sheet.session;
    const int lines = page ? vram_lines : screen_height;
    if (const std::optional<Touch> touch = sheet.touch(area)) {
        const Pointer under_mouse{page, touch->in(screen_width, lines)};
        const ImVec2 moved = ImGui::GetIO().MouseDelta;
        if (moved.x != 0 || moved.y != 0) session.hovered = under_mouse;
        if (touch->held || touch->clicked) session.pinned = under_mouse;
    }
    const Pointer pointer = session.pointer();
    const VramDot dot = session.dot_at(pointer);
    if (page ? dot.page != *page : pointer.page.has_value()) return;
    const Point at = page ? Point{dot.number % screen_width, dot.number / screen_width} : pointer.at;
    const Point centre{area.x + at.x * area.width / screen_width, area.y + at.y * area.height / lines};
    sheet.outline({centre.x - 5, centre.y - 5, 11, 11}, rgb(0));
    sheet.outline({centre.x - 4, centre.y - 4, 9, 9}, colour::ink);
}

void draw_screen(Sheet& sheet) {
    const Session& session = sheet.session;
    sheet.title("Screen");
    const Point remark{margin + 8 * letter_width, 2};
    const int right = sheet.width() - 136;
    if (session.edited()) {
        sheet.text(remark, "an edited copy; Z or any step drops it", colour::changed, right);
    } else {
        sheet.text(remark, session.document().title(), colour::faint, right);
    }
    draw_layer_switches(sheet);

    const Rect area{margin, title_height, screen_width, screen_height};
    sheet.picture("screen", area, [&](int, int) { return screen_bitmap(session); });
    for (const Band& band : bands_of(session.chips(), session.chips().graphics_gdc))
        sheet.fill({area.x + area.width + 1, area.y + band.first_line, 4, band.lines},
                   colour::partitions[band.partition]);
    draw_beam_position(sheet, area);
    point_at(sheet, area, std::nullopt);
}

}  // namespace flip98::inspector
