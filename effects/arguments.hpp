#pragma once

#include <cstdint>
#include <functional>
#include <map>
#include <string>
#include <string_view>
#include <variant>
#include <vector>

#include "flip98/effects/easing.hpp"
#include "flip98/effects/greys.hpp"
#include "flip98/gdc/raster.hpp"
#include "flip98/vram/picture.hpp"

namespace flip98 {

/// An effect's parameter. Parsing, errors, `flip98 list` and the reference page all come from this.
struct Parameter {
    enum class Type : std::uint8_t { number, duration, choice, colour, picture, greys, rectangle, text };

    static Parameter number(std::string_view name, int lowest, int highest, int usual, std::string_view help);
    /// The first choice is the default.
    static Parameter choice(std::string_view name, std::vector<std::string_view> choices, std::string_view help);

    /// Whether its value names a file.
    bool is_file() const { return type == Type::picture || type == Type::greys; }
    /// What it may be, in words: "a whole number from 1 to 640".
    std::string range() const;

    std::string_view name;
    Type type;
    std::string usual;  ///< The default, as a user would type it. Empty if it has none.
    std::string_view help;
    int lowest = 0;
    int highest = 0;
    std::vector<std::string_view> choices{};
    void (*check_picture)(const Picture& picture) = nullptr;  ///< Throws an Error if it will not do.
    void (*check_text)(std::string_view text) = nullptr;      ///< Likewise.
    std::string_view kind{};                                  ///< Stands for the choices in a table, if they are many.
    bool eases_pace = false;
};

/// KEY=VALUE as typed. A value may be a file's name, so only the key is folded.
struct Setting {
    /// Throws an Error if it has no equals sign.
    static Setting of(std::string_view typed);
    static bool is_one(std::string_view typed);

    std::string key;
    std::string value;
};

/// A parameter's name as it is declared.
std::string parameter_key(std::string_view typed);

/// Gives the picture that a parameter names. The program reads a file; a library user may look in memory.
struct PictureSource : std::function<Picture(const std::string& name)> {
    using function::function;

    /// Gives a rule picture with all its 256 levels. Without this, the levels are those of the 16 colours.
    std::function<Greys(const std::string& name)> greys;
};

/// A value for each of an effect's parameters.
class Arguments {
public:
    /// Each setting is "key=value". Throws an Error that names the parameter and its range.
    Arguments(const std::vector<Parameter>& parameters, const std::vector<std::string>& settings,
              const PictureSource& pictures = {});

    /// What `ease_parameter()` and `rect_parameter()` were given, or none and the whole screen.
    Ease ease() const { return ease_; }
    Rect area() const { return area_; }

    int number(std::string_view name) const { return std::get<int>(value(name)); }
    Duration duration(std::string_view name) const { return std::get<Duration>(value(name)); }
    std::string_view choice(std::string_view name) const { return std::get<Choice>(value(name)).name; }
    /// For choices that stand in the order of an enumeration.
    template <typename Enum>
    Enum choice_as(std::string_view name) const {
        return static_cast<Enum>(std::get<Choice>(value(name)).place);
    }
    Rgb444 colour(std::string_view name) const { return std::get<Rgb444>(value(name)); }
    std::string_view text(std::string_view name) const { return std::get<std::string>(value(name)); }
    /// Null if none was given.
    const Greys* greys(std::string_view name) const { return std::get_if<Greys>(&value(name)); }
    const Picture* picture(std::string_view name) const { return std::get_if<Picture>(&value(name)); }

private:
    struct Choice {
        std::string_view name;
        int place;
    };
    using Value = std::variant<std::monostate, int, Duration, Choice, Rgb444, Picture, Greys, Rect, std::string>;

    static Value parse(const Parameter& parameter, const std::string& text, const PictureSource& pictures);
    const Value& value(std::string_view name) const;

    std::map<std::string_view, Value> values_;
    Ease ease_ = Ease::none;
    Rect area_ = whole_screen;
};

}  // namespace flip98
