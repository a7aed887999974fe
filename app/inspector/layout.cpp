#include "flip98/app/inspector/layout.hpp"

#include <algorithm>
#include <cmath>
#include <numeric>

#include "flip98/base/bits.hpp"
#include "flip98/base/error.hpp"
#include "flip98/base/text.hpp"
#include "flip98/effects/values.hpp"

namespace flip98::inspector {
namespace {

int total(const std::vector<Panel>& panels, int PanelDeclaration::* measure) {
    return std::accumulate(panels.begin(), panels.end(), 0,
                           [&](int sum, Panel panel) { return sum + declaration_of(panel).*measure; });
}

std::vector<PlacedPanel> stacked(Rect area, std::vector<Panel> panels) {
    while (total(panels, &PanelDeclaration::height) > area.height) panels.erase(panels.begin());
    std::ranges::sort(panels);
    int spare = area.height - total(panels, &PanelDeclaration::height);
    int shares = total(panels, &PanelDeclaration::share);
    std::vector<PlacedPanel> placed;
    for (const Panel panel : panels) {
        const PanelDeclaration& wants = declaration_of(panel);
        const int extra = wants.share == 0 ? 0 : spare * wants.share / shares;
        placed.push_back({panel, {area.x, area.y, area.width, wants.height + extra}});
        area.y += wants.height + extra;
        spare -= extra;
        shares -= wants.share;
    }
    return placed;
}

}  // namespace

std::vector<Panel> panels_named(std::string_view names) {
    std::vector<Panel> panels;
    const std::string list = folded(names);
    for (const std::string_view name : pieces_of(list, ", \t")) {
        const auto* const found = std::ranges::find(panel_declarations, name, &PanelDeclaration::name);
        if (found == panel_declarations.end())
            throw Error{"{}", unknown_name("panel", name, names_of(panel_declarations))};
        const auto panel = static_cast<Panel>(found - panel_declarations.begin());
        if (std::ranges::count(panels, panel) == 0) panels.push_back(panel);
    }
    return panels;
}

float room_for_layout(int width, int height) {
    return std::min(static_cast<float>(width) / least_width, static_cast<float>(height) / least_height);
}

float scale_for(int width, int height, std::optional<float> wanted) {
    const float room = room_for_layout(width, height);
    return std::max(std::floor(8 * std::min(room, wanted.value_or(room))) / 8, 0.5F);
}

Layout::Layout(int width, int height, std::vector<Panel> open) {
    constexpr int bar = 28;
    constexpr int left = screen_width + 2 * margin;
    constexpr int foot = 72;
    transport = {0, 0, left, bar};
    tabs = {left, 0, width - left, bar};
    screen = {0, bar, left, title_height + screen_height + 2};
    dot = {0, screen.y + screen.height, left, 4 * row_height + margin};
    now = {0, dot.y + dot.height, left, height - foot - dot.y - dot.height};
    time_line = {0, height - foot, width, foot};
    column = stacked({left, bar, width - left, height - foot - bar}, std::move(open));
}

std::vector<Rect> picture_grid(Rect area, int count, int picture_width, int picture_height) {
    int columns = 1;
    int width = 0;
    for (int across = 1; across <= count; ++across) {
        const int tallest = area.height / divide_up(count, across) - row_height;
        const int fits = std::min((area.width + margin) / across - margin, tallest * picture_width / picture_height);
        if (fits <= width) continue;
        width = fits;
        columns = across;
    }
    const int height = width * picture_height / picture_width;
    const int left = area.x + (area.width + margin - columns * (width + margin)) / 2;
    std::vector<Rect> places(count);
    for (int at = 0; at < count; ++at)
        places[at] = {left + at % columns * (width + margin),
                      area.y + row_height + at / columns * (height + row_height), width, height};
    return places;
}

}  // namespace flip98::inspector
