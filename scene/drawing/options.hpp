// Arguments that many drawing commands share: each declaration beside the function that reads it.
#pragma once

#include <initializer_list>
#include <optional>

#include "flip98/effects/graphics/cels.hpp"
#include "flip98/effects/graphics/letters.hpp"
#include "flip98/scene/commands.hpp"

namespace flip98::drawing {

using Arguments = std::vector<CommandArgument>;
using Key = CommandValues::Key;

Arguments joined(std::initializer_list<Arguments> parts);

namespace option {

CommandArgument point(std::string_view name, std::string_view usage = "X,Y");
CommandArgument rect(std::string_view name, std::string_view usage = "X,Y,W,H");
/// A palette entry.
CommandArgument entry(std::string_view name);
/// `each`, which is in frames unless it has a unit.
CommandArgument each(std::string_view otherwise);
/// `over` and `ease`.
Arguments ramp();
/// `mesh` and `pattern`.
Arguments mesh();
/// `wave`.
CommandArgument wave();
/// `page` and `clip`.
Arguments target();

}  // namespace option

Point point_of(const CommandValues& values, Key key, Point otherwise = {});
Rect rect_of(const CommandValues& values, Key key, Rect otherwise = whole_screen);
graphics::Mesh mesh_of(const CommandValues& values, graphics::Mesh otherwise = {});
graphics::Wave wave_of(const CommandValues& values, graphics::Wave otherwise = {});
/// Its letters, with \n as a line end.
graphics::Text text_of(const CommandValues& values, Key key = "TEXT");

enum class Pages : std::uint8_t { shown, hidden, both };
inline const std::vector<std::string_view> page_names{"shown", "hidden", "both"};

/// Where drawing goes.
struct Target {
    Pages pages = Pages::shown;
    Rect clip = whole_screen;
};

Target target_of(const CommandValues& values, Target otherwise);

/// For `Command::check`: refuses a negative size in a rectangle, a wave without a length, and a page that is lacking.
void check_drawing(const CommandValues& values);
void require_second_page(const CommandValues& values);

}  // namespace flip98::drawing
