#include "flip98/scene/argument.hpp"

#include <fmt/ranges.h>

#include <algorithm>

#include "flip98/effects/easing.hpp"
#include "flip98/effects/values.hpp"
#include "flip98/scene/language/literals.hpp"
#include "flip98/scene/limits.hpp"

namespace flip98 {
namespace {

using ArgumentType = CommandArgument::Type;

std::int64_t value_of_preset(const CommandArgument& argument) {
    const std::string_view text = argument.usual;
    if (text.empty()) return 0;
    switch (argument.type) {
        case ArgumentType::duration: return language::duration_literal(text, argument.unit).value_or(0);
        case ArgumentType::colour: return language::colour_literal(text).value_or(0);
        case ArgumentType::choice: return std::ranges::find(argument.choices, text) - argument.choices.begin();
        default: return parse_integer(text).value_or(0);
    }
}

std::string placeholder_of(const CommandArgument& argument) {
    constexpr std::size_t most_choices_shown = 3;
    if (!argument.pattern.empty()) return std::string{argument.pattern};
    if (!argument.usual.empty()) return std::string{argument.usual};
    switch (argument.type) {
        case ArgumentType::number: return argument.or_colour ? "COLOUR" : "N";
        case ArgumentType::duration: return "TIME";
        case ArgumentType::colour: return "COLOUR";
        case ArgumentType::text: return "TEXT";
        case ArgumentType::file: return "FILE";
        case ArgumentType::choice:
            if (argument.choices.size() > most_choices_shown) return "WORD";
            return fmt::format("{}", fmt::join(argument.choices, "/"));
        default: return "NAME";
    }
}

}  // namespace

CommandArgument CommandArgument::used(Use how, std::string_view otherwise) const {
    CommandArgument argument = *this;
    argument.use = how;
    argument.usual = otherwise;
    argument.preset_value = value_of_preset(argument);
    return argument;
}

CommandArgument CommandArgument::or_a_colour() const {
    CommandArgument argument = *this;
    argument.or_colour = true;
    return argument;
}

CommandArgument CommandArgument::list(std::string_view usage, int at_least, int at_most) const {
    CommandArgument argument = *this;
    argument.pattern = usage;
    argument.fewest = at_least;
    argument.most = at_most;
    return argument;
}

std::string CommandArgument::usage() const {
    switch (use) {
        case Use::required: return std::string{shown_name()};
        case Use::optional: return fmt::format("[{}]", shown_name());
        case Use::repeated: return fmt::format("{}...", shown_name());
        case Use::any: return fmt::format("[{}...]", shown_name());
        case Use::named: break;
    }
    return type == Type::flag ? fmt::format("[{}]", name) : fmt::format("[{}={}]", name, placeholder_of(*this));
}

std::string CommandArgument::range() const {
    switch (type) {
        case Type::number:
            if (highest == std::numeric_limits<std::int64_t>::max()) return "a number";
            if (lowest == 0 && highest >= 0xFF && (highest & 0xF) == 0xF) {
                return fmt::format("a number from 0 to {0} ({0:#x})", highest);
            }
            return fmt::format("a number from {} to {}{}", lowest, highest, or_colour ? ", or a colour" : "");
        case Type::duration: return "a time of up to an hour, such as 34f, 1.5s or 750ms";
        case Type::colour: return fmt::format("{}, #rgb, #rrggbb or a number 0xRGB", fmt::join(colour_names, ", "));
        case Type::choice: return fmt::format("one of {}", fmt::join(choices, ", "));
        case Type::flag: return "given or not";
        case Type::text: return "a word, or text in quotes";
        case Type::name: return fmt::format("the name of a {}", kind);
        case Type::file: return "a file";
        case Type::setting: return "KEY=VALUE";
        case Type::assignment: return "an assignment, such as x = x + 1";
        case Type::local: break;
    }
    return "a name for a variable";
}

std::string CommandArgument::refusal(std::int64_t value) const {
    if (type == Type::duration)
        return fmt::format("{} must be {}, not {:g}s", shown_name(), range(), in_seconds(Duration{value}));
    return fmt::format("{} must be {}, not {}", shown_name(), range(), value);
}

namespace arg {

CommandArgument number(std::string_view name, std::int64_t lowest, std::int64_t highest) {
    return {.name = name, .lowest = lowest, .highest = highest};
}

CommandArgument number(std::string_view name) { return {.name = name}; }

CommandArgument duration(std::string_view name, Duration unit_of_bare_number) {
    return {.name = name,
            .type = ArgumentType::duration,
            .lowest = 0,
            .highest = Duration{limits::running_time}.count(),
            .unit = unit_of_bare_number};
}

CommandArgument colour(std::string_view name) {
    return {.name = name, .type = ArgumentType::colour, .lowest = 0, .highest = 0xFFF};
}

CommandArgument choice(std::string_view name, std::vector<std::string_view> choices) {
    return {.name = name, .type = ArgumentType::choice, .choices = std::move(choices)};
}

CommandArgument easing() { return choice("ease", {ease_names.begin(), ease_names.end()}).named(ease_names[0]); }

CommandArgument flag(std::string_view name) { return CommandArgument{name, ArgumentType::flag}.named(); }
CommandArgument text(std::string_view name) { return {name, ArgumentType::text}; }
CommandArgument shown_text(std::string_view name) { return {.name = name, .type = ArgumentType::text, .shown = true}; }

CommandArgument name(std::string_view name, std::string_view kind) {
    return {.name = name, .type = ArgumentType::name, .kind = kind};
}

CommandArgument new_name(std::string_view name, std::string_view kind) {
    return {.name = name, .type = ArgumentType::name, .kind = kind, .defines = true};
}

CommandArgument label(std::string_view name) { return arg::name(name, kind::label); }
CommandArgument file(std::string_view name) { return {name, ArgumentType::file}; }
CommandArgument settings() { return CommandArgument{"KEY=VALUE", ArgumentType::setting}.any(); }
CommandArgument local(std::string_view name) { return {name, ArgumentType::local}; }

}  // namespace arg
}  // namespace flip98
