#include <fmt/ranges.h>

#include "flip98/base/error.hpp"
#include "flip98/base/utf8.hpp"
#include "flip98/scene/commands/flags.hpp"
#include "flip98/scene/commands/groups.hpp"
#include "flip98/scene/commands/text_area.hpp"

namespace flip98 {
namespace typing {
namespace {

using Values = CommandValues;

Effect text(Scene& scene, const Values& values) { return TextArea::of(scene).type(std::string{values.text(0)}); }
Effect page(Scene& scene, const Values& /*values*/) { return TextArea::of(scene).turn_page(); }
Effect clear(Scene& scene, const Values& /*values*/) { return TextArea::of(scene).clear_with_panel(); }

Effect wait(Scene& scene, const Values& values) {
    const std::optional<Duration> limit = values.has("LIMIT") ? std::optional{values.duration("LIMIT")} : std::nullopt;
    return TextArea::of(scene).wait_for_key(!values.has("nocursor"), limit);
}

Rect area_of(const Values& values) {
    return {values.number("X"), values.number("Y"), values.number("WIDTH"), values.number("HEIGHT")};
}

void check_area(const Values& values) {
    const auto [x, y, width, height] = area_of(values);
    if (x + width <= screen_width && y + height <= screen_height) return;
    throw Error{"this reaches to {},{}, and the screen is 640x400; the last two numbers are a width and a height",
                x + width, y + height};
}

void set_area(Scene& scene, const Values& values) {
    TextArea& area = TextArea::of(scene);
    area.settings.area = area_of(values);
    area.settings.leading = values.number("leading");
    area.settings.panel = values.number("panel");
    area.start_afresh();
}

void set_wait(Scene& scene, const Values& values) { TextArea::of(scene).settings.letter_wait = values.duration("MS"); }

void set_colour(Scene& scene, const Values& values) {
    const auto colour_of = [&](const char* name) {
        const std::optional<Rgb444> colour = values.colour_instead(name);
        return colour ? TextArea::Colour{*colour} : TextArea::Colour{values.number(name)};
    };
    TextArea::Settings& settings = TextArea::of(scene).settings;
    settings.colour = colour_of("COLOUR");
    settings.shadow = values.has("shadow") ? std::optional{colour_of("shadow")} : std::nullopt;
}

void check_size(const Values& values) {
    if (values.number("DOTS") % graphics::cell_height == 0) return;
    throw Error{"the PC-98's letters are 16 dots high, and are enlarged by whole factors; write 16, 32, 48 and so on"};
}

void set_size(Scene& scene, const Values& values) {
    TextArea::Settings& settings = TextArea::of(scene).settings;
    settings.size = values.number("DOTS") / graphics::cell_height;
    settings.weight = values.choice<graphics::Weight>("weight");
}

Effect show_flags(Scene& scene, const Values& values) {
    const std::set<int>& named = scene.state<Flags>().named;
    std::vector<std::int64_t> flags{values.all("FLAG").begin(), values.all("FLAG").end()};
    if (flags.empty()) flags.assign(named.begin(), named.end());
    std::vector<std::string> states;
    for (const std::int64_t flag : flags) {
        const Name name = values.name_of(flag);
        states.push_back(fmt::format("{}={}", name.text, scene.variables.get(name.number) != 0 ? "on" : "off"));
    }
    return TextArea::of(scene).type(fmt::format("Flags: {}", fmt::join(states, " ")));
}

// A choice's arguments are pairs: a text, and a label.
int options_in(const Values& values) { return values.has(4) ? 3 : 2; }

void check_options(const Values& values) {
    if (values.has(4) != values.has(5))
        throw Error{"the third option has no label; write {}", values.command().usage()};
}

/// Gives where each option's cursor goes.
Effect write_options(TextArea& area, const Values& values, std::vector<Point>& marks) {
    const int indent = area.letter_size() * 3 / 2;
    std::vector<std::vector<graphics::Text>> options;
    std::size_t lines = 0;
    for (int option = 0; option < options_in(values); ++option) {
        lines += options.emplace_back(area.wrapped(values.text(2 * option), indent)).size();
    }
    co_await area.make_room(lines);
    marks.clear();
    for (const std::vector<graphics::Text>& option : options) {
        for (const graphics::Text& line : option) {
            co_await area.new_line();
            if (&line == option.data()) marks.push_back(area.pen());
            const Effect writing = area.write(line, indent);
            co_await writing;
        }
    }
}

/// Gives true if the key settles the choice.
bool move_choice(char32_t pressed, int options, int& chosen) {
    if (pressed == key::up) chosen = (chosen + options - 1) % options;
    if (pressed == key::down) chosen = (chosen + 1) % options;
    const bool is_number = pressed >= '1' && pressed < static_cast<char32_t>('1' + options);
    if (is_number) chosen = static_cast<int>(pressed - '1');
    return is_number || pressed == key::enter || pressed == ' ';
}

Effect select(Scene& scene, const Values& values) {
    constexpr Frames answer_is_shown{12};
    TextArea& area = TextArea::of(scene);
    std::vector<Point> marks;
    co_await write_options(area, values, marks);
    int chosen = 0;
    {
        OpenPrompt prompt{scene, {.kind = Prompt::Kind::choice, .options = options_in(values)}};
        for (bool settled = false; !settled;) {
            for (std::optional<char32_t> pressed; !settled && (pressed = prompt.key());) {
                settled = move_choice(*pressed, options_in(values), chosen);
            }
            co_await area.show_cursor(TextArea::Cursor::right, marks[chosen]);
            if (!settled) co_await prompt.next_frame();
        }
    }
    co_await scene.bus().vsync(answer_is_shown);
    co_await area.clear();
    scene.jump(values.name(2 * chosen + 1));
}

void edit(Scene& scene, std::u32string& typed, char32_t pressed, int length) {
    if (pressed == key::backspace && !typed.empty()) typed.pop_back();
    if (utf8::is_control(pressed)) return;
    if (std::ssize(typed) == length) {
        if (!scene.host.input->attended()) scene.warn(fmt::format("the answer is cut to {} characters", length));
    } else if (graphics::font_has(pressed, *scene.script.settings().font)) {
        typed += pressed;
    } else {
        scene.warn(fmt::format("the font lacks U+{:04X}, which is left out of the answer", static_cast<int>(pressed)));
    }
}

std::string in_utf8(const std::u32string& characters) {
    std::string text;
    for (const char32_t character : characters) utf8::append(text, character);
    return text;
}

/// If it is too long, its end.
Effect write_answer(TextArea& area, const Values& values, const std::string& answer) {
    return area.write(area.wrapped(std::string{values.text("PROMPT")} + answer, area.letter_size()).back());
}

Effect text_input(Scene& scene, const Values& values) {
    TextArea& area = TextArea::of(scene);
    co_await area.make_room(1);
    co_await area.new_line();
    std::u32string typed;
    std::optional<std::string> shown;
    OpenPrompt prompt{scene, {.kind = Prompt::Kind::text}};
    while (true) {
        std::optional<char32_t> pressed;
        while ((pressed = prompt.key()) && pressed != key::enter) edit(scene, typed, *pressed, values.number("length"));
        if (pressed) break;
        if (const std::string answer = in_utf8(typed); std::exchange(shown, answer) != answer) {
            co_await write_answer(area, values, answer);
        }
        const Effect blink =
            prompt.cursor_is_lit() ? area.show_cursor(TextArea::Cursor::bar, area.pen()) : area.hide_cursor();
        co_await blink;
        co_await prompt.next_frame();
    }
    const int variable = values.number("VARIABLE");
    if (!typed.empty() || !scene.variables.holds_text(variable)) scene.variables.set_text(variable, in_utf8(typed));
    const std::string answer = scene.variables.text(variable);
    co_await write_answer(area, values, answer);
    co_await scene.bus().vsync();
}

std::vector<Command> commands() {
    using graphics::cell_height;
    const auto colour = [](std::string_view name) { return arg::number(name, 0, palette_size - 1).or_a_colour(); };
    const auto dots = [](std::string_view name, int lowest, int highest) {
        CommandArgument argument = arg::number(name, lowest, highest);
        argument.or_comma = true;
        return argument;
    };
    const CommandArgument option = arg::shown_text("TEXT");
    const CommandArgument label = arg::label("LABEL");
    return {
        {"#text", {option}, "Types a line, as a line without a command does. With \"\" it leaves one empty", text},
        {.name = "#wait",
         .arguments = {arg::duration("LIMIT").optional(), arg::flag("nocursor")},
         .help = "Waits for a key, with a blinking cursor, but no longer than the limit",
         .run = wait,
         .alias = "#w"},
        {"#page", {}, "Waits for a key, and clears the text", page},
        {"#clear_text", {}, "Clears the text and its panel at once", clear},
        {"#set_text_area",
         {dots("X", 0, screen_width - cell_height), dots("Y", 0, screen_height - cell_height),
          dots("WIDTH", cell_height, screen_width), arg::number("HEIGHT", cell_height, screen_height),
          arg::number("leading", 0, screen_height).named("4"), arg::number("panel", 0, 100).named("0")},
         "In dots; 16 16 608 368 at first. `leading` is the gap between lines, and `panel` the percentage of dots "
         "behind the text that go black. Text that is on screen stays there",
         set_area,
         check_area},
        {"#set_text_wait",
         {arg::duration("MS", std::chrono::milliseconds{1})},
         "The wait after each letter; 2f at first",
         set_wait},
        {.name = "#set_text_color",
         .arguments = {colour("COLOUR"), colour("shadow").named()},
         .help = "A palette index, or a colour, for which the nearest entry or a free one is taken; white at first",
         .run = set_colour,
         .alias = "#set_text_colour"},
        {"#set_font_size",
         {arg::number("DOTS", cell_height, cell_height * graphics::largest_text_size),
          arg::choice("weight", {"normal", "bold", "heavy", "black"}).named("normal")},
         "The height of the letters: 16, as at first, or a multiple of it",
         set_size,
         check_size},
        {.name = "#select3",
         .arguments = {option, label, option, label, option.optional(), label.optional()},
         .help = "Offers two or three options, clears the text, and jumps to the label of the one chosen",
         .run = select,
         .check = check_options,
         .role = Role::branch},
        {"#text_input",
         {arg::new_name("VARIABLE", kind::variable), arg::shown_text("PROMPT").optional(),
          arg::number("length", 1, 200).named("16")},
         "Sets the variable to what is typed. Enter alone keeps the text that it has",
         text_input},
        {"#disp_flag",
         {arg::new_name("FLAG", kind::variable).any()},
         "Types whether these flags are on, or all that have been set",
         show_flags},
    };
}

}  // namespace
}  // namespace typing

std::vector<Command> text_commands() { return typing::commands(); }

}  // namespace flip98
