// Styled text in graphics, and the staff roll.
#include "flip98/base/error.hpp"
#include "flip98/effects/graphics/metronome.hpp"
#include "flip98/effects/graphics/shapes.hpp"
#include "flip98/effects/graphics/staff_roll.hpp"
#include "flip98/scene/drawing/groups.hpp"
#include "flip98/scene/drawing/palette.hpp"
#include "flip98/scene/drawing/studio.hpp"

namespace flip98::drawing {
namespace {

using graphics::Canvas;
using graphics::Lettering;
using graphics::Text;
using graphics::TextStyle;

constexpr std::size_t most_roll_letters = 1'000'000;

/// Its colours are inks, which become entries when it is used.
struct Style {
    TextStyle look{.colour = white_ink};
    std::optional<graphics::Align> align;
};

struct Typesetting {
    std::map<int, Style> styles;
    /// What #credit has gathered for the next #staff_roll.
    std::vector<std::pair<Text, Style>> credits;
    std::size_t credit_letters = 0;
};

/// The named style, if there is one, with whatever else is given.
Style style_of(Scene& scene, const CommandValues& values) {
    Style style;
    if (values.has("style")) {
        const auto& styles = scene.state<Typesetting>().styles;
        const auto found = styles.find(values.name("style").number);
        if (found == styles.end()) {
            throw Error{"the style '{}' is used before it is made; move its #style further up",
                        values.name("style").text};
        }
        style = found->second;
    }
    const auto take = [&](Key key, auto& field) {
        if (values.has(key)) field = static_cast<std::remove_reference_t<decltype(field)>>(values.number(key));
    };
    TextStyle& look = style.look;
    take("size", look.size);
    take("weight", look.weight);
    take("spacing", look.spacing);
    take("leading", look.leading);
    take("planes", look.planes);
    if (values.has("colour")) look.colour = ink_of(values, "colour");
    if (values.has("shadow")) look.shadow = ink_of(values, "shadow");
    if (values.has("outline")) look.outline = ink_of(values, "outline");
    if (values.has("align")) style.align = values.choice<graphics::Align>("align");
    look.mesh = mesh_of(values, look.mesh);
    graphics::check(look);
    return style;
}

TextStyle in_present_palette(Scene& scene, const Style& style, graphics::Align usual) {
    TextStyle look = style.look;
    look.colour = entry_for(scene, look.colour);
    if (look.shadow) look.shadow = entry_for(scene, *look.shadow);
    if (look.outline) look.outline = entry_for(scene, *look.outline);
    look.align = style.align.value_or(usual);
    return look;
}

void name_style(Scene& scene, const CommandValues& values) {
    scene.state<Typesetting>().styles[values.name("NAME").number] = style_of(scene, values);
}

/// A letter at a time, by a clip rectangle that moves along the line. Spaces take their time too.
Effect type_line(Scene& scene, Target target, const Text& line, Point at, const TextStyle& style,
                 graphics::Metronome& metronome, Duration each) {
    const Lettering lettering{scene.screen, line, at, style};
    const Studio::Painter painter = [&lettering](Canvas canvas) { return lettering.put(canvas); };
    const Rect bounds = lettering.bounds();
    if (each == Duration{}) {
        co_await Studio::of(scene).draw(target, bounds, painter);
        co_return;
    }
    int drawn = bounds.x;
    int end = graphics::left_of(line, at.x, style);
    for (const graphics::Letter& letter : line) {
        end = std::min(end + style.advance(letter), screen_width);
        const int reach = &letter == &line.back() ? screen_width : std::max(end - (style.outline ? 1 : 0), drawn);
        const Target part{target.pages, intersection(target.clip, {drawn, 0, reach - drawn, screen_height})};
        co_await Studio::of(scene).draw(part, bounds, painter);
        drawn = reach;
        co_await metronome.after(each);
    }
}

Effect draw_text(Scene& scene, const CommandValues& values) {
    const TextStyle style = in_present_palette(scene, style_of(scene, values), graphics::Align::left);
    const Target target = Studio::of(scene).target_for(values);
    const int width = values.number_if_given("width").value_or(std::numeric_limits<int>::max());
    const std::vector<Text> lines = graphics::wrap(text_of(values), width, style);
    graphics::Metronome metronome{scene.bus()};
    Point at = point_of(values, "AT");
    for (const Text& line : lines) {
        if (at.y > screen_height) {
            if (&line != lines.data())
                scene.warn("this text runs off the bottom of the screen; start it higher, or give it more width");
            break;
        }
        co_await type_line(scene, target, line, at, style, metronome, values.duration("each"));
        at.y += style.line_height();
    }
}

void add_credit(Scene& scene, const CommandValues& values) {
    auto& typesetting = scene.state<Typesetting>();
    Text text = text_of(values);
    typesetting.credit_letters += text.size() + 1;
    if (typesetting.credit_letters > most_roll_letters) {
        throw Error{"a staff roll has at most {} letters; show these with #staff_roll first", most_roll_letters};
    }
    typesetting.credits.emplace_back(std::move(text), style_of(scene, values));
}

std::vector<graphics::RollLine> take_credits(Scene& scene, int width) {
    auto& typesetting = scene.state<Typesetting>();
    if (typesetting.credits.empty()) throw Error{"there is nothing to roll; give its lines with #credit first"};
    std::vector<graphics::RollLine> lines;
    for (const auto& [text, style] : std::exchange(typesetting.credits, {})) {
        const TextStyle look = in_present_palette(scene, style, graphics::Align::centre);
        for (Text& line : graphics::wrap(text, width, look)) lines.push_back({std::move(line), look});
    }
    typesetting.credit_letters = 0;
    return lines;
}

Effect roll_credits(Scene& scene, const CommandValues& values) {
    Studio& studio = Studio::of(scene);
    const Rect window = rect_of(values, "AREA", studio.target.clip);
    const bool flips = scene.screen.has_back_page();
    const Target target{flips ? Pages::hidden : Pages::shown, window};
    graphics::StaffRoll roll{scene.screen, window, take_credits(scene, window.width), values.number("step"),
                             flips ? 2 : 1};
    const Studio::Painter begin = [&roll](Canvas canvas) { return roll.begin(canvas); };
    const Studio::Painter step = [&roll](Canvas canvas) { return roll.draw_next(canvas); };
    const std::shared_ptr<void> mirroring = studio.mirror();

    if (flips) co_await studio.copy_page(graphics::Side::hidden, whole_screen, {});
    co_await studio.draw(target, window, begin);
    graphics::Metronome metronome{scene.bus()};
    while (!roll.done()) {
        if (!flips) co_await metronome.after(values.duration("each"));
        co_await studio.draw(target, window, step);
        if (!flips) continue;
        co_await studio.show_sprites(graphics::Side::hidden);
        co_await metronome.after(values.duration("each"));
        co_await studio.flip();
    }
    if (flips) co_await studio.draw(target, window, step);
}

void check_roll(const CommandValues& values) {
    check_drawing(values);
    if (values.duration("each") < Frames{1})
        throw Error{"a roll takes at least a frame a step; write each=1f, and raise step="};
}

}  // namespace

std::vector<Command> lettering_commands() {
    const int largest = graphics::largest_text_size;
    const Arguments style = joined(
        {{arg::name("style", "style").named(), option::ink("colour"), arg::number("size", 1, largest).named("1"),
          arg::choice("weight", {"normal", "bold", "heavy", "black"}).named().list("normal/bold/heavy/black", 1, 1),
          option::ink("shadow"), option::ink("outline"), arg::choice("align", {"left", "centre", "right"}).named(),
          arg::number("spacing", graphics::tightest_spacing * largest, screen_width).named(),
          arg::number("leading", 0, screen_height).named(), option::entry("planes").named("15")},
         option::mesh()});
    const CommandArgument text = arg::shown_text("TEXT");
    return {
        {"#style", joined({{arg::new_name("NAME", "style")}, style}), "Names a text style, for `style`", name_style,
         check_drawing},
        {"#draw_text",
         joined({{option::point("AT"), text},
                 style,
                 {arg::number("width", 1, graphics::farthest).named(), option::each("")},
                 option::target()}),
         "Draws text at any dot. It wraps at `width`, and with `each` is typed a letter at a time", draw_text,
         check_drawing},
        {"#credit", joined({{text.optional()}, style}), "Adds a line to the next staff roll, or with no text a gap",
         add_credit, check_drawing},
        {"#staff_roll",
         {option::rect("AREA").optional(), arg::number("step", 1, screen_height).named("2"), option::each("4f")},
         "Rolls the credits up through a rectangle, over the picture, by so many lines a step",
         roll_credits,
         check_roll},
    };
}

}  // namespace flip98::drawing
