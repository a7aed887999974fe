// How a command declares its arguments:
//
//     {arg::name("PICTURE", "picture"), arg::number("X", -999, 999), arg::duration("over").named("0"),
//     arg::flag("loop")}
//
// Those that go by place are named in capitals, and come first.
#pragma once

#include <cstdint>
#include <limits>
#include <span>
#include <string>
#include <string_view>
#include <vector>

#include "flip98/gdc/raster.hpp"
#include "flip98/scene/files.hpp"

namespace flip98 {

struct CommandArgument {
    enum class Type : std::uint8_t {
        number,
        duration,
        colour,
        choice,
        flag,
        text,
        name,
        file,
        setting,     ///< KEY=VALUE, kept as a text.
        assignment,  ///< It is carried out as it is evaluated.
        local,       ///< Makes a variable that belongs to the block.
    };
    enum class Use : std::uint8_t {
        required,
        optional,
        repeated,  ///< One or more.
        any,       ///< None or more.
        named,     ///< Optional, as name=value, or for a flag the name alone.
    };

    std::string_view name;
    Type type = Type::number;
    Use use = Use::required;

    std::int64_t lowest = std::numeric_limits<std::int64_t>::min();
    std::int64_t highest = std::numeric_limits<std::int64_t>::max();
    /// How many values it has, with commas between them, and what the usage calls them.
    int fewest = 1;
    int most = 1;
    std::string_view pattern;
    /// The default as a user would type it, and its value. Without one, that is 0.
    std::string_view usual;
    std::int64_t preset_value = 0;

    Duration unit{};  ///< Of a duration that is a bare number. If this is zero, it must have a unit.
    /// Above this, a bare number was surely meant in another unit.
    std::int64_t highest_bare = std::numeric_limits<std::int64_t>::max();
    std::vector<std::string_view> choices;
    std::string_view kind;  ///< What a name is the name of.
    bool defines = false;   ///< A name that this argument brings into being.
    bool shown = false;     ///< A text that the font must have the characters for.
    /// Each throws an Error if the file, or a text with nothing put into it, will not do.
    void (*check_text)(std::string_view text) = nullptr;
    void (*load)(const SceneFile& file) = nullptr;
    bool or_colour = false;  ///< A file, or a number that is not negative, for which a colour may stand.
    bool or_comma = false;   ///< A comma may stand for the space after it.

    // Each of these gives a changed copy. A default is a plain number, duration, colour or choice.
    CommandArgument optional(std::string_view otherwise = "") const { return used(Use::optional, otherwise); }
    CommandArgument named(std::string_view otherwise = "") const { return used(Use::named, otherwise); }
    CommandArgument repeated() const { return used(Use::repeated, ""); }
    CommandArgument any() const { return used(Use::any, ""); }
    CommandArgument or_a_colour() const;
    /// Several values in one argument, as in `arg::number("clip", 0, 640).named().list("X,Y,W,H", 4, 4)`.
    CommandArgument list(std::string_view usage, int at_least, int at_most) const;

    bool is_many() const { return use == Use::repeated || use == Use::any; }
    /// What its usage, and so a message, calls it.
    std::string_view shown_name() const { return use == Use::named || pattern.empty() ? name : pattern; }
    /// Such as "[over=TIME]".
    std::string usage() const;
    /// What it may be, in words: "a number from 0 to 255 (0xff)".
    std::string range() const;
    bool admits(std::int64_t value) const { return value >= lowest && value <= highest; }
    /// What to say of a value that it does not admit.
    std::string refusal(std::int64_t value) const;

private:
    CommandArgument used(Use how, std::string_view otherwise) const;
};

namespace arg {

/// An integer expression.
CommandArgument number(std::string_view name, std::int64_t lowest, std::int64_t highest);
CommandArgument number(std::string_view name);
/// 34f, 1.5s, 750ms, or (n * 2)f; from 0 to an hour.
CommandArgument duration(std::string_view name, Duration unit_of_bare_number = {});
/// One of the 4096: a name, #rgb, #rrggbb, or an expression that gives 0xRGB.
CommandArgument colour(std::string_view name);
CommandArgument choice(std::string_view name, std::vector<std::string_view> choices);
/// The named argument `ease`, for `CommandValues::choice<Ease>`.
CommandArgument easing();
CommandArgument flag(std::string_view name);
/// A word, or anything in quotes. {expression} puts a value in.
CommandArgument text(std::string_view name);
/// The same, for drawing: a character that the font lacks is an error.
CommandArgument shown_text(std::string_view name);
/// The name of something, such as a "picture". It is an error if no `new_name` of that kind anywhere defines it.
CommandArgument name(std::string_view name, std::string_view kind);
CommandArgument new_name(std::string_view name, std::string_view kind);
CommandArgument label(std::string_view name);
CommandArgument file(std::string_view name);
CommandArgument settings();
CommandArgument local(std::string_view name);

/// A file that the function `Load` must accept. The command gets the result from `values.file(name).as<Load>()`.
template <auto Load>
CommandArgument file(std::string_view name) {
    CommandArgument argument = file(name);
    argument.load = [](const SceneFile& found) { found.as<Load>(); };
    return argument;
}

}  // namespace arg

/// The kinds of names that the language itself has. Labels and subroutines belong to their file.
namespace kind {
constexpr std::string_view variable = "variable";
constexpr std::string_view label = "label";
constexpr std::string_view subroutine = "subroutine";
constexpr std::string_view task = "background task";
constexpr std::string_view picture = "picture";
}  // namespace kind

}  // namespace flip98
