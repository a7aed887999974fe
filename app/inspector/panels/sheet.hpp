#pragma once

#include <imgui.h>

#include <functional>
#include <optional>
#include <string>
#include <string_view>

#include "flip98/app/inspector/keys.hpp"
#include "flip98/app/inspector/panels/renderer.hpp"

namespace flip98::inspector {

/// Light on dark, with contrast to spare for a projector.
namespace colour {
constexpr Pixel paper = rgb(0x12161D);
constexpr Pixel heading = rgb(0x232B38);
constexpr Pixel button = rgb(0x343F52);
constexpr Pixel chosen = rgb(0x1F5FA8);
constexpr Pixel ink = rgb(0xFFFFFF);
constexpr Pixel faint = rgb(0xB4BFD0);
constexpr Pixel key = rgb(0x7FDBFF);
constexpr Pixel changed = lit_colour;
constexpr Pixel comment = rgb(0x9AD69A);
constexpr Pixel wrong = rgb(0xFF7B72);
inline constexpr std::array partitions{rgb(0x4DE8FF), rgb(0xFF5CE1), rgb(0x8CFF5C), rgb(0xFF8A3D)};
}  // namespace colour

/// What the mouse does in an area.
struct Touch {
    float across = 0;  ///< From 0 to just under 1.
    float down = 0;
    bool held = false;
    bool clicked = false;

    Point in(int width, int height) const {
        return {static_cast<int>(across * static_cast<float>(width)),
                static_cast<int>(down * static_cast<float>(height))};
    }
};

/// One panel's area for one frame. Places are in dots of the layout, from its top left.
class Sheet {
public:
    Sheet(Renderer& renderer, Session& shown, const char* name, Rect area);
    Sheet(Sheet&&) = delete;
    ~Sheet();

    int width() const { return area_.width; }
    int height() const { return area_.height; }
    /// What is left under the title.
    Rect body() const { return {margin, title_height + 2, width() - 2 * margin, height() - title_height - margin}; }
    Point row(int number) const { return {margin, body().y + number * row_height}; }
    int rows() const { return body().height / row_height; }
    int width_of(std::string_view text) const;

    void title(std::string_view name, std::string_view remark = {});
    /// Gives where it ends. What would pass `right`, by default the margin, is cut off.
    int text(Point at, std::string_view text, Pixel ink = colour::ink, std::optional<int> right = {});
    /// Gives where it begins.
    int text_before(Point end, std::string_view text, Pixel ink = colour::ink);
    void paragraph(Point at, std::string_view text, Pixel ink, std::optional<int> right = {});
    void fill(Rect area, Pixel ink);
    void outline(Rect area, Pixel ink, int thickness = 1);
    /// `make` is given its size in pixels, and may make any size.
    void picture(const std::string& name, Rect area, const std::function<Bitmap(int width, int height)>& make);

    /// While the mouse is over the area, or is held from there.
    std::optional<Touch> touch(Rect area);
    bool button(Rect area, std::string_view label, bool chosen = false);
    /// A button as wide as its label, which presses a key. Gives where the next one goes.
    int key_button(Point at, std::string_view label, Chord chord, bool chosen = false);
    /// For one of ImGui's own widgets, which is to come next.
    void place_widget(Point at, int across);
    /// Shows `value`, and gives what has been typed instead once Enter is pressed.
    std::optional<std::string> field(const char* name, Point at, int across, const std::string& value, const char* hint,
                                     bool focus = false);
    /// How many rows the wheel has turned down over this sheet.
    static int wheel();

    Session& session;

private:
    ImVec2 pixel(Point at) const;
    ImVec2 far_pixel(Rect area) const { return pixel({area.x + area.width, area.y + area.height}); }

    Renderer& renderer_;
    Rect area_;
};

}  // namespace flip98::inspector
