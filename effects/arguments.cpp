#include "flip98/effects/arguments.hpp"

#include <fmt/ranges.h>

#include <algorithm>

#include "flip98/base/error.hpp"
#include "flip98/base/text.hpp"
#include "flip98/effects/values.hpp"

namespace flip98 {
namespace {

constexpr std::string_view wide_equals = "\uFF1D";

std::size_t equals_sign_in(std::string_view typed) { return std::min(typed.find('='), typed.find(wide_equals)); }

Picture checked(const Parameter& parameter, Picture picture, std::string_view name) {
    if (parameter.check_picture) naming_errors(name, [&] { parameter.check_picture(picture); });
    return picture;
}

}  // namespace

Setting Setting::of(std::string_view typed) {
    if (!is_one(typed)) throw Error{"parameter '{}' has no value; write it as KEY=VALUE", typed};
    const std::size_t sign = equals_sign_in(typed);
    return {parameter_key(typed.substr(0, sign)),
            std::string{typed.substr(sign + (typed[sign] == '=' ? 1 : wide_equals.size()))}};
}

bool Setting::is_one(std::string_view typed) { return equals_sign_in(typed) != std::string_view::npos; }

std::string parameter_key(std::string_view typed) { return folded(typed) == "color" ? "colour" : folded(typed); }

Parameter Parameter::number(std::string_view name, int lowest, int highest, int usual, std::string_view help) {
    return {name, Type::number, std::to_string(usual), help, lowest, highest};
}

Parameter Parameter::choice(std::string_view name, std::vector<std::string_view> choices, std::string_view help) {
    return {.name = name,
            .type = Type::choice,
            .usual = std::string{choices.front()},
            .help = help,
            .choices = std::move(choices)};
}

std::string Parameter::range() const {
    switch (type) {
        case Type::number: return fmt::format("a whole number from {} to {}", lowest, highest);
        case Type::duration:
            return fmt::format("{} to {} seconds, or frames as in 34f", in_seconds(shortest_duration),
                               longest_duration.count());
        case Type::choice: return fmt::format("one of {}", fmt::join(choices, ", "));
        case Type::colour: return fmt::format("{}, #rgb or #rrggbb", fmt::join(colour_names, ", "));
        case Type::rectangle: return "x,y,width,height within the 640x400 screen";
        case Type::text: return "text";
        case Type::picture:
        case Type::greys: break;
    }
    return "a picture file";
}

Arguments::Arguments(const std::vector<Parameter>& parameters, const std::vector<std::string>& settings,
                     const PictureSource& pictures) {
    for (const Parameter& parameter : parameters) {
        values_[parameter.name] =
            parameter.is_file() && parameter.usual.empty() ? Value{} : parse(parameter, parameter.usual, pictures);
    }
    for (const std::string& setting : settings) {
        const auto [key, text] = Setting::of(setting);
        const auto parameter = std::ranges::find(parameters, key, &Parameter::name);
        if (parameter == parameters.end()) throw Error{"{}", unknown_name("parameter", key, names_of(parameters))};
        values_[parameter->name] = parse(*parameter, text, pictures);
    }
    for (const Parameter& parameter : parameters) {
        if (parameter.eases_pace) ease_ = choice_as<Ease>(parameter.name);
        if (parameter.type == Parameter::Type::rectangle) area_ = std::get<Rect>(value(parameter.name));
    }
}

Arguments::Value Arguments::parse(const Parameter& parameter, const std::string& text, const PictureSource& pictures) {
    const std::string word = folded(text);
    switch (parameter.type) {
        case Parameter::Type::number:
            if (const auto number = parse_integer(word);
                number && *number >= parameter.lowest && *number <= parameter.highest) {
                return static_cast<int>(*number);
            }
            break;
        case Parameter::Type::duration:
            if (const auto duration = parse_duration(word)) return *duration;
            break;
        case Parameter::Type::choice:
            if (const auto found = std::ranges::find(parameter.choices, word); found != parameter.choices.end()) {
                return Choice{*found, static_cast<int>(found - parameter.choices.begin())};
            }
            throw Error{"{}", unknown_name(parameter.name, text, parameter.choices)};
        case Parameter::Type::colour:
            if (const auto colour = parse_colour(word)) return *colour;
            break;
        case Parameter::Type::rectangle:
            if (const auto area = parse_rectangle(word)) return *area;
            break;
        case Parameter::Type::text:
            if (parameter.check_text) naming_errors(parameter.name, [&] { parameter.check_text(narrowed(text)); });
            return narrowed(text);
        case Parameter::Type::picture:
        case Parameter::Type::greys:
            if (!pictures) throw Error{"parameter '{}' needs a PictureSource to give '{}'", parameter.name, text};
            if (text.empty()) break;
            if (parameter.type == Parameter::Type::picture) return checked(parameter, pictures(text), text);
            return pictures.greys ? pictures.greys(text) : greys_of(pictures(text));
    }
    throw Error{"parameter '{}' must be {}, not '{}'", parameter.name, parameter.range(), text};
}

const Arguments::Value& Arguments::value(std::string_view name) const {
    const auto found = values_.find(name);
    if (found == values_.end()) throw Error{"the effect reads a parameter '{}' that it does not declare", name};
    return found->second;
}

}  // namespace flip98
