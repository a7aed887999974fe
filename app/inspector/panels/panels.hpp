// Each panel is a function in a file of its name.
#pragma once

#include <string>

#include "flip98/app/inspector/panels/sheet.hpp"
#include "flip98/app/inspector/words/registers.hpp"

namespace flip98::inspector {

/// One whole frame of the inspector, on an output of this many pixels.
void draw_inspector(Renderer& renderer, Session& session, int width, int height, float scale);

void draw_transport(Sheet& sheet);
void draw_tabs(Sheet& sheet);
void draw_screen(Sheet& sheet);
void draw_dot(Sheet& sheet);
void draw_now(Sheet& sheet);
void draw_time_line(Sheet& sheet);
void draw_help(Sheet& sheet);

void draw_pages(Sheet& sheet);
void draw_planes(Sheet& sheet);
void draw_palette(Sheet& sheet);
void draw_gdc(Sheet& sheet);
void draw_grcg(Sheet& sheet);
void draw_egc(Sheet& sheet);
void draw_text(Sheet& sheet);
void draw_beam(Sheet& sheet);
void draw_bus(Sheet& sheet);
void draw_script(Sheet& sheet);
void draw_source(Sheet& sheet);

// What several have in common.

/// Lets the mouse point at a picture of the screen or of a page, and marks the dot that is pointed at.
void point_at(Sheet& sheet, Rect area, std::optional<int> page);
/// Rows of the script around the line that is running, moved on by `scrolled`. A click goes to where a line next runs.
void list_script(Sheet& sheet, Point corner, int rows, int scrolled = 0);
/// Rows of this frame's operations around the latest. A click goes to one.
void list_operations(Sheet& sheet, Point corner, int rows);

}  // namespace flip98::inspector
