// Pages, the clip rectangle, 200 lines and the pan.
#include "flip98/effects/graphics/pages.hpp"

#include "flip98/base/error.hpp"
#include "flip98/effects/graphics/pan.hpp"
#include "flip98/scene/commands/text_area.hpp"
#include "flip98/scene/drawing/groups.hpp"
#include "flip98/scene/drawing/palette.hpp"
#include "flip98/scene/drawing/studio.hpp"
#include "flip98/scene/ramp.hpp"

namespace flip98::drawing {
namespace {

using graphics::Side;

void draw_on(Scene& scene, const CommandValues& values) {
    Studio::of(scene).target.pages = values.choice<Pages>("PAGE");
}

void set_clip(Scene& scene, const CommandValues& values) { Studio::of(scene).target.clip = rect_of(values, "AREA"); }

/// Sprites are drawn before the wait, so that only those that other tasks move during it can delay the flip.
Effect flip_pages(Scene& scene, const CommandValues& values) {
    co_await scene.wait_for_hidden_page();
    co_await Studio::of(scene).show_sprites(Side::hidden);
    co_await scene.bus().vsync(Frames{values.number("SYNCS")});
    co_await Studio::of(scene).flip();
    TextArea::of(scene).forget_all();  // What was under the text is on the other page.
}

Effect copy_to_page(Scene& scene, const CommandValues& values) {
    Studio& studio = Studio::of(scene);
    return studio.copy_page(values.choice<Side>("to"), rect_of(values, "AREA", studio.target.clip), mesh_of(values));
}

void check_page_copy(const CommandValues& values) {
    check_drawing(values);
    require_second_page(values);
}

Effect set_lines(Scene& scene, const CommandValues& values) {
    const auto mode = static_cast<LineMode>(values.number("LINES") + values.number("striped"));
    Studio::of(scene).two_hundred_lines = mode != LineMode::lines_400;
    return scene.screen.set_line_mode(mode);
}

void check_lines(const CommandValues& values) {
    if (values.has("striped") && values.number("LINES") == 0) throw Error{"only 200 lines can be striped"};
}

/// An easing that overshoots stops at the picture's edge.
Point view_on_the_way(const Ramp& ramp, Point from, Point to, const Picture& picture) {
    return {std::clamp(ramp.between(from.x, to.x), 0, picture.width() - screen_width),
            std::clamp(ramp.between(from.y, to.y), 0, picture.height() - screen_height)};
}

Effect draw_exposed(Studio& studio, graphics::Pan& pan) {
    graphics::Shape strips;
    for (const Rect strip : pan.exposed()) {
        studio.forget_sprites(Side::shown, strip);
        std::ranges::copy(graphics::box(strip), std::back_inserter(strips));
    }
    return studio.over_text(pan.canvas(), std::move(strips), pan.draw_exposed());
}

Effect pan_over(Scene& scene, const CommandValues& values) {
    Studio& studio = Studio::of(scene);
    const Cutting whole = studio.album[values.name("PICTURE")][0];
    const Picture& picture = whole.sheet->picture;
    if (whole.area.width != picture.width() || whole.area.height != picture.height()) {
        throw Error{"a pan takes a whole picture, not a part or a cel; name the file with a plain #picture"};
    }
    if (studio.two_hundred_lines) throw Error{"a pan needs 400 lines; put #screen_lines 400 before it"};
    const Point from = point_of(values, "FROM");
    const Point to = point_of(values, "TO");
    graphics::Pan pan{scene.screen, picture, from};
    pan.check(to);

    if (values.has("palette")) set_colours(scene, whole.palette());
    studio.count_work(whole_screen);
    co_await pan.begin();
    TextArea::of(scene).forget_all();
    studio.forget_sprites(Side::shown);
    co_await studio.show_sprites();
    for (Ramp ramp{scene.bus(), values.duration("TIME"), values.choice<Ease>("ease")}; ramp.next();) {
        co_await ramp.due();
        co_await pan.scroll_to(view_on_the_way(ramp, from, to, picture));
        studio.follow(pan.canvas().origin);
        co_await draw_exposed(studio, pan);
        co_await studio.show_sprites();
    }
    co_await pan.settle(to);
    TextArea::of(scene).forget_all();
    studio.forget_sprites(Side::shown);
    studio.forget_sprites(Side::hidden);
    co_await studio.show_sprites();
}

}  // namespace

std::vector<Command> page_commands() {
    const CommandArgument area = option::rect("AREA").optional();
    return {
        {"#draw_on",
         {arg::choice("PAGE", page_names).list("shown/hidden/both", 1, 1)},
         "Sets the page for commands that have no `page`",
         draw_on,
         check_drawing},
        {"#clip",
         {area},
         "Sets the rectangle for commands that have no `clip`, or with none, the whole screen",
         set_clip,
         check_drawing},
        {"#flip",
         {arg::number("SYNCS", 0, limits::running_time / Frames{1}).optional("1")},
         "Waits for so many vertical syncs, or with 0 for none, and shows the hidden page",
         flip_pages,
         require_second_page},
        {"#copy_page", joined({{area, arg::choice("to", {"shown", "hidden"}).named("hidden")}, option::mesh()}),
         "Copies to one page from the other", copy_to_page, check_page_copy},
        {"#screen_lines",
         {arg::choice("LINES", {"400", "200"}).list("400/200", 1, 1), arg::flag("striped")},
         "With 200, shows graphics rows 0 to 199 twice each, or striped, with black between",
         set_lines,
         check_lines},
        {"#pan",
         {option::picture(), option::point("FROM", "X1,Y1"), option::point("TO", "X2,Y2"),
          arg::duration("TIME", Frames{1}), arg::easing(), arg::flag("palette")},
         "Moves the screen's top left across a larger picture, by the GDC",
         pan_over},
    };
}

}  // namespace flip98::drawing
