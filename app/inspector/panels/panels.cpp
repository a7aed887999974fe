#include "flip98/app/inspector/panels/panels.hpp"

namespace flip98::inspector {

void draw_inspector(Renderer& renderer, Session& session, int width, int height, float scale) {
    static constexpr std::array column_panels{draw_pages, draw_planes, draw_palette, draw_gdc,    draw_grcg,  draw_egc,
                                              draw_text,  draw_beam,   draw_bus,     draw_script, draw_source};
    static_assert(column_panels.size() == panel_declarations.size());

    renderer.begin_frame(width, height, scale);
    const auto in_dots = [&](int pixels) { return static_cast<int>(static_cast<float>(pixels) / scale); };
    const Layout layout{std::max(in_dots(width), least_width), std::max(in_dots(height), least_height),
                        session.panels()};
    session.keep_panels(layout);
    const auto draw = [&](std::string_view name, Rect area, void (*panel)(Sheet&)) {
        Sheet sheet{renderer, session, std::string{name}.c_str(), area};
        panel(sheet);
    };
    // A mouse that lies still must not take the pointer back from the keys.
    if (const ImVec2 moved = ImGui::GetIO().MouseDelta; moved.x != 0 || moved.y != 0 || !ImGui::IsMousePosValid())
        session.hovered.reset();

    draw("transport", layout.transport, draw_transport);
    draw("tabs", layout.tabs, draw_tabs);
    draw("screen", layout.screen, draw_screen);
    if (session.shows_help) {
        draw("help", {layout.tabs.x, layout.screen.y, layout.tabs.width, layout.time_line.y - layout.screen.y},
             draw_help);
    } else {
        for (const auto& [panel, area] : layout.column)
            draw(declaration_of(panel).name, area, column_panels[static_cast<int>(panel)]);
    }
    draw("dot", layout.dot, draw_dot);
    draw("now", layout.now, draw_now);
    draw("time line", layout.time_line, draw_time_line);
    renderer.end_frame();
}

}  // namespace flip98::inspector
