// The text layer and its user glyphs.
#include "flip98/base/error.hpp"
#include "flip98/effects/graphics/glyphs.hpp"
#include "flip98/effects/graphics/text.hpp"
#include "flip98/effects/graphics/text_layer.hpp"
#include "flip98/effects/values.hpp"
#include "flip98/scene/drawing/groups.hpp"
#include "flip98/scene/drawing/studio.hpp"

namespace flip98::drawing {
namespace {

using graphics::whole_text_layer;

constexpr int glyph_side = 16;

graphics::CellStyle cell_style_of(const CommandValues& values) {
    return {values.number("colour"), values.has("reverse"), values.has("blink"), values.has("underline")};
}

void put_in_cells(Scene& scene, const CommandValues& values) {
    const graphics::TextStyle measure{.align = values.choice<graphics::Align>("align")};
    Point at = point_of(values, "AT");
    for (const graphics::Text& line : graphics::wrap(text_of(values), std::numeric_limits<int>::max(), measure)) {
        const int left = graphics::left_of(line, at.x * graphics::cell_width, measure);
        graphics::put_cells(scene.screen, line, {left >> 3, at.y++}, cell_style_of(values));
    }
}

graphics::Letter filling_of(const CommandValues& values) {
    const graphics::Text text = text_of(values, "text");
    if (text.size() > 1 || (!text.empty() && values.has("glyph")))
        throw Error{"cells are filled with one character: give one as text=, or glyph="};
    if (!values.has("glyph")) return text.empty() ? graphics::Letter{} : text[0];
    return {.code = graphics::user_glyph_code(values.number("glyph"))};
}

void fill_area(Scene& scene, const CommandValues& values, const graphics::Letter& letter, graphics::CellStyle style) {
    const Rect area = intersection(rect_of(values, "AREA", whole_text_layer), whole_text_layer);
    scene.watchdog.count(area.width * area.height);
    graphics::fill_cells(scene.screen, area, letter, style);
}

void fill_in_cells(Scene& scene, const CommandValues& values) {
    fill_area(scene, values, filling_of(values), cell_style_of(values));
}

void check_filling(const CommandValues& values) {
    check_drawing(values);
    filling_of(values);
}

void clear_cells(Scene& scene, const CommandValues& values) {
    fill_area(scene, values, {}, {});
    // A text roll that was stopped has left the rows shifted.
    const bool shifted = scene.stage.machine().chips().crtc.scrolled_lines() != 0;
    if (shifted && !values.has("AREA")) scene.bus().out(port::roll_lines, 0);
}

/// A picture's dots are those that are not transparent, or if none is, those that do not have index 0.
graphics::WideGlyph glyph_of(const Cutting& cel) {
    if (cel.area.width != glyph_side || cel.area.height != glyph_side) {
        throw Error{"a user glyph is 16x16 dots, not {}x{}; divide the picture with grid=16,16", cel.area.width,
                    cel.area.height};
    }
    const graphics::Cel& sheet = *cel.sheet;
    graphics::WideGlyph glyph{};
    for (int y = 0; y < glyph_side; ++y) {
        for (int x = 0; x < glyph_side; ++x) {
            const Point dot{cel.area.x + x, cel.area.y + y};
            const bool set = sheet.shape ? sheet.shape->at(dot.x, dot.y) : sheet.picture.index_at(dot.x, dot.y) != 0;
            if (set) glyph[y] |= low_word(0x8000 >> x);
        }
    }
    return glyph;
}

void define_glyph(Scene& scene, const CommandValues& values) {
    graphics::WideGlyph glyph;
    glyph.fill(0xFFFF);
    if (values.has("PICTURE")) glyph = glyph_of(Studio::of(scene).album.cel(values));
    const graphics::Mesh mesh = mesh_of(values);
    for (int y = 0; y < glyph_side; ++y) glyph[y] &= make_word(mesh.row(y), mesh.row(y));
    graphics::define_user_glyph(scene.screen, values.number("GLYPH"), glyph);
}

}  // namespace

std::vector<Command> cell_commands() {
    const Arguments style{arg::choice("colour", {colour_names.begin(), colour_names.begin() + 8}).named("white"),
                          arg::flag("reverse"), arg::flag("blink"), arg::flag("underline")};
    const CommandArgument area = option::rect("AREA", "COLUMN,ROW,W,H").optional();
    const auto glyph = [](std::string_view name) { return arg::number(name, 0, graphics::first_latin_glyph - 1); };
    return {
        {"#put_cells",
         joined({{option::point("AT", "COLUMN,ROW"), arg::shown_text("TEXT"),
                  arg::choice("align", {"left", "centre", "right"}).named()},
                 style}),
         "Writes on the text layer, which has 80x25 cells in front of the graphics", put_in_cells},
        {"#fill_cells", joined({{area, arg::shown_text("text").named(), glyph("glyph").named()}, style}),
         "Fills cells with a character, a user glyph or spaces. Reversed spaces hide the graphics", fill_in_cells,
         check_filling},
        {"#clear_cells", {area}, "Empties cells", clear_cells, check_drawing},
        {"#glyph", joined({{glyph("GLYPH"), option::picture().optional(), option::cel()}, option::mesh()}),
         "Defines one of the user glyphs 0 to 127, from a 16x16 picture, a mesh or both. Cells that show it change at "
         "once",
         define_glyph, check_drawing},
    };
}

}  // namespace flip98::drawing
