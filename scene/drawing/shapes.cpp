// Boxes, lines, circles, polygons and dots.
#include "flip98/effects/graphics/shapes.hpp"

#include "flip98/base/error.hpp"
#include "flip98/scene/drawing/groups.hpp"
#include "flip98/scene/drawing/palette.hpp"
#include "flip98/scene/drawing/studio.hpp"

namespace flip98::drawing {
namespace {

using graphics::Shape;

constexpr std::size_t most_points = 1024;

std::vector<Point> points_of(const CommandValues& values) {
    const auto numbers = values.all("POINT");
    std::vector<Point> points;
    for (std::size_t at = 0; at < numbers.size(); at += 2) {
        points.push_back({static_cast<int>(numbers[at]), static_cast<int>(numbers[at + 1])});
    }
    return points;
}

Rect bounds_of(const Shape& shape) {
    Point first{screen_width, screen_height};
    Point end;
    for (const graphics::Run& run : shape) {
        first = {std::min(first.x, run.x), std::min(first.y, run.y)};
        end = {std::max(end.x, run.x + run.width), std::max(end.y, run.y + 1)};
    }
    return {first.x, first.y, end.x - first.x, end.y - first.y};
}

template <Shape (*Outline)(const CommandValues&), int UsualInk = white_ink>
Effect paint_shape(Scene& scene, const CommandValues& values) {
    Studio& studio = Studio::of(scene);
    Shape shape = Outline(values);
    const Rect bounds = bounds_of(shape);
    const int colour = entry_for(scene, values.has("colour") ? ink_of(values, "colour") : UsualInk);
    const graphics::Ink ink{colour, values.number("planes"), mesh_of(values)};
    Shape solid = ink.mesh == graphics::Mesh{} && values.number("planes") == palette_size - 1 ? shape : Shape{};
    return studio.draw(
        studio.target_for(values), bounds,
        [shape = std::move(shape), ink](graphics::Canvas canvas) { return graphics::paint(canvas, shape, ink); },
        std::move(solid));
}

Shape everything(const CommandValues& /*values*/) { return graphics::box(whole_screen); }
Shape solid_box(const CommandValues& values) { return graphics::box(rect_of(values, "AREA")); }
Shape hollow_box(const CommandValues& values) { return graphics::box_outline(rect_of(values, "AREA")); }
Shape solid_circle(const CommandValues& values) {
    return graphics::disc(point_of(values, "AT"), values.number("RADIUS"));
}
Shape hollow_circle(const CommandValues& values) {
    return graphics::circle(point_of(values, "AT"), values.number("RADIUS"));
}
Shape solid_polygon(const CommandValues& values) { return graphics::polygon(points_of(values)); }
Shape hollow_polygon(const CommandValues& values) { return graphics::polygon_outline(points_of(values)); }
Shape joined_lines(const CommandValues& values) { return graphics::lines(points_of(values)); }

Shape single_dots(const CommandValues& values) {
    Shape shape;
    for (const Point point : points_of(values)) shape.push_back({point.x, point.y, 1});
    return shape;
}

template <std::size_t Fewest>
void check_points(const CommandValues& values) {
    check_drawing(values);
    const std::size_t count = values.all("POINT").size() / 2;
    if (count < Fewest || count > most_points) {
        throw Error{"{} takes {} to {} points, each as X,Y, not {}", values.command().name, Fewest, most_points, count};
    }
}

}  // namespace

std::vector<Command> shape_commands() {
    const auto with_ink = [](const Arguments& own) {
        const Arguments ink{option::ink("colour"), option::entry("planes").named("15")};
        return joined({own, ink, option::mesh(), option::target()});
    };
    const Arguments box = with_ink({option::rect("AREA")});
    const Arguments circle = with_ink({option::point("AT"), arg::number("RADIUS", 0, graphics::farthest)});
    const Arguments points = with_ink({option::point("POINT").repeated()});
    return {
        {"#clear", with_ink({}), "Fills all that is inside the clip rectangle, by default with entry 0",
         paint_shape<everything, 0>, check_drawing},
        {"#fill_box", box, "A solid rectangle", paint_shape<solid_box>, check_drawing},
        {"#fill_circle", circle, "A disc", paint_shape<solid_circle>, check_drawing},
        {"#fill_polygon", points, "A solid polygon, which may be concave or cross itself", paint_shape<solid_polygon>,
         check_points<3>},
        {"#draw_box", box, "The outermost dots of a rectangle", paint_shape<hollow_box>, check_drawing},
        {"#draw_circle", circle, "Those of a disc", paint_shape<hollow_circle>, check_drawing},
        {"#draw_polygon", points, "Lines from point to point, and back to the first", paint_shape<hollow_polygon>,
         check_points<3>},
        {"#draw_line", points, "Lines from point to point", paint_shape<joined_lines>, check_points<2>},
        {"#draw_dot", points, "Single dots", paint_shape<single_dots>, check_points<1>},
    };
}

}  // namespace flip98::drawing
