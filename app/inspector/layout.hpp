// Which panels are open, and where everything goes. Lengths are in dots of a 1280x720 window.
#pragma once

#include <array>
#include <cstdint>
#include <optional>
#include <string_view>
#include <vector>

#include "flip98/vram/geometry.hpp"

namespace flip98::inspector {

constexpr int least_width = 1280;
constexpr int least_height = 720;
constexpr int letter_width = 8;
constexpr int row_height = 18;
constexpr int title_height = 22;
constexpr int margin = 6;

/// Those of the right-hand column, which come and go.
enum class Panel : std::uint8_t { pages, planes, palette, gdc, grcg, egc, text, beam, bus, script, source };

struct PanelDeclaration {
    std::string_view name;
    char key;
    int height;  ///< The least that will do.
    int share;   ///< Of the room that is left over.
};

constexpr int height_of_rows(int rows) { return title_height + rows * row_height + margin; }

inline constexpr std::array<PanelDeclaration, 11> panel_declarations{{
    {"pages", '1', 200, 2},
    {"planes", '2', 290, 5},
    {"palette", '3', 136, 0},
    {"gdc", '4', height_of_rows(6), 0},
    {"grcg", '5', height_of_rows(5), 0},
    {"egc", '6', height_of_rows(9), 0},
    {"text", '7', height_of_rows(8), 0},
    {"beam", '8', 220, 4},
    {"bus", '9', height_of_rows(6), 2},
    {"script", '0', height_of_rows(6), 3},
    {"source", 'U', 290, 1},
}};

constexpr const PanelDeclaration& declaration_of(Panel panel) { return panel_declarations[static_cast<int>(panel)]; }

/// From names with commas or spaces between them. Throws an Error that gives the nearest name.
std::vector<Panel> panels_named(std::string_view names);

/// How many times the least layout goes into an output of this size.
float room_for_layout(int width, int height);
/// Pixels to a dot, in whole eighths, so that every letter is alike: as many as are wanted and there is room for.
float scale_for(int width, int height, std::optional<float> wanted);

struct PlacedPanel {
    Panel panel;
    Rect area;
};

struct Layout {
    /// `open` has the latest last. The earliest are left out if there is no room for all.
    Layout(int width, int height, std::vector<Panel> open);

    Rect transport;
    Rect tabs;
    Rect screen;
    Rect dot;
    Rect now;
    Rect time_line;
    std::vector<PlacedPanel> column;
};

/// The largest equal pictures of this shape that fit the area together, each with a row above it for its caption.
std::vector<Rect> picture_grid(Rect area, int count, int picture_width, int picture_height);

}  // namespace flip98::inspector
