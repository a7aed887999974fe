#include "flip98/app/inspector/panels/panels.hpp"

namespace flip98::inspector {

void draw_planes(Sheet& sheet) {
    const Session& session = sheet.session;
    const int page = session.page_of_planes();
    const int planes = session.chips().equipment.planes;
    sheet.title("Planes", fmt::format("of page {}: one bit of each dot", page));
    sheet.key_button({sheet.width() - margin - 114, 2}, "V hidden page", {'v'},
                     page != session.chips().graphics.shown_page());
    const std::vector<Rect> places = picture_grid(sheet.body(), planes, screen_width, vram_lines);
    for (int plane = 0; plane < planes; ++plane) {
        const Rect area = places[plane];
        const Point caption{area.x, area.y - row_height};
        const int x = sheet.text(caption, plane_letters.substr(plane, 1), plane_colours[plane]);
        const bool shown = bit(session.planes_shown(), plane);
        sheet.text(
            {x, caption.y},
            shown ? fmt::format(" {:05X} adds {}", address::planes[plane].linear(), 1 << plane) : " switched off",
            shown ? colour::faint : colour::changed, area.x + area.width);
        sheet.picture(fmt::format("plane {}", plane), area,
                      [&](int, int) { return plane_bitmap(session, page, plane); });
        sheet.outline(area, colour::button);
        point_at(sheet, area, page);
    }
}

}  // namespace flip98::inspector
