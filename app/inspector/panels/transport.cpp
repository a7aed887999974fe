#include "flip98/app/inspector/panels/panels.hpp"

namespace flip98::inspector {

void draw_transport(Sheet& sheet) {
    const Session& session = sheet.session;
    constexpr int y = 5;
    int x = sheet.key_button({margin, y}, session.playing() ? "Pause" : "Play ", {SDLK_SPACE}, session.playing());
    const bool slowest = session.slowness() == Session::slownesses.back();
    const Rect speed{x, y, 6 * letter_width, row_height};
    if (sheet.button(speed, session.slowness() == 1 ? "x1" : fmt::format("1/{}", session.slowness())))
        sheet.session.slow_down(slowest ? -static_cast<int>(Session::slownesses.size()) : 1);
    x += speed.width;

    const auto stepper = [&](std::string_view name, SDL_Keycode back, SDL_Keycode on) {
        x = sheet.key_button({x + 12, y}, "<", {back});
        x = sheet.text({x + 2, y}, name);
        x = sheet.key_button({x + 4, y}, ">", {on});
    };
    const Timeline& timeline = session.timeline();
    stepper(fmt::format("frame {:<5}", timeline.frame()), SDLK_LEFT, SDLK_RIGHT);
    stepper(fmt::format("line {:<3}", Beam::at(timeline.moment().time).line), SDLK_UP, SDLK_DOWN);
    stepper("operation", ',', '.');
    sheet.key_button({sheet.width() - margin - 58, y}, "H keys", {'h'}, session.shows_help);
}

void draw_tabs(Sheet& sheet) {
    int x = 1;
    for (int number = 0; number < std::ssize(panel_declarations); ++number) {
        const PanelDeclaration& panel = panel_declarations[number];
        const Rect area{x, 4, sheet.width_of(panel.name) + letter_width + 10, row_height + 2};
        const bool open = std::ranges::count(sheet.session.panels(), static_cast<Panel>(number)) > 0;
        if (sheet.button(area, "", open)) press(sheet.session, {std::tolower(panel.key)});
        sheet.text({sheet.text({x + 3, 5}, {&panel.key, 1}, colour::changed) + 4, 5}, panel.name, colour::ink,
                   sheet.width());
        x += area.width + 2;
    }
}

}  // namespace flip98::inspector
