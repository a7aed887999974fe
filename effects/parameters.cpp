#include "flip98/effects/parameters.hpp"

#include <algorithm>

#include "flip98/base/error.hpp"
#include "flip98/base/text.hpp"
#include "flip98/effects/palette_plan.hpp"
#include "flip98/effects/values.hpp"

namespace flip98 {
namespace {

Parameter with_default(Parameter parameter, std::string_view usual) {
    parameter.usual = usual;
    return parameter;
}

Parameter eases_before(Ease end) {
    Parameter parameter = Parameter::choice("ease", {ease_names.begin(), ease_names.begin() + static_cast<int>(end)},
                                            "Which ends are slow");
    parameter.kind = end == Ease::bounce ? "an easing" : "an easing, or bounce";
    parameter.eases_pace = true;
    return parameter;
}

constexpr std::array<std::string_view, 4> heading_names{"down", "up", "right", "left"};

}  // namespace

Parameter ease_parameter() { return eases_before(Ease::bounce); }
Parameter bouncing_ease_parameter() { return eases_before(Ease::back); }

Parameter rect_parameter() {
    return {"rect", Parameter::Type::rectangle, "0,0,640,400", "The part of the screen that changes"};
}

Parameter direction_parameter(Heading usual, std::string_view help) {
    return with_default(Parameter::choice("direction", {heading_names.begin(), heading_names.end()}, help),
                        heading_names[static_cast<int>(usual)]);
}

Parameter optional_direction_parameter(std::string_view name, std::string_view otherwise, std::string_view help) {
    Parameter parameter = Parameter::choice(name, {otherwise}, help);
    parameter.choices.insert(parameter.choices.end(), heading_names.begin(), heading_names.end());
    return parameter;
}

std::optional<Heading> optional_direction(const Arguments& arguments, std::string_view name) {
    const int place = arguments.choice_as<int>(name);
    return place == 0 ? std::nullopt : std::optional{static_cast<Heading>(place - 1)};
}

Parameter axes_parameter(std::string_view name, Axes usual, std::string_view help) {
    const Parameter parameter = Parameter::choice(name, {"v", "h", "both"}, help);
    return with_default(parameter, parameter.choices[static_cast<int>(usual)]);
}

Parameter part_parameter() { return Parameter::choice("part", {"both", "out", "in"}, "The whole of it, or one half"); }

Parameter yes_no_parameter(std::string_view name, std::string_view help) {
    return Parameter::choice(name, {"no", "yes"}, help);
}

Parameter colour_parameter(std::string_view name, std::string_view usual, std::string_view help) {
    return {name, Parameter::Type::colour, std::string{usual}, help};
}

Parameter text_parameter(std::string_view name, std::string_view usual, std::string_view help,
                         void (*check)(std::string_view)) {
    return {
        .name = name, .type = Parameter::Type::text, .usual = std::string{usual}, .help = help, .check_text = check};
}

Parameter entry_parameter(std::string_view usual, std::string_view help) {
    Parameter parameter = Parameter::choice("entry",
                                            {"0", "1", "2", "3", "4", "5", "6", "7", "8", "9", "10", "11", "12", "13",
                                             "14", "15", "commonest", "darkest", "lightest"},
                                            help);
    parameter.kind = "0 to 15, commonest, darkest, lightest";
    if (usual == "all") parameter.choices.push_back(usual);
    return with_default(parameter, usual);
}

int chosen_entry(const Arguments& arguments, const Picture& picture, int entries) {
    if (const int number = arguments.choice_as<int>("entry"); number < palette_size) return number % entries;
    const std::string_view name = arguments.choice("entry");
    const DotCounts dots = picture.dot_counts();
    return *std::ranges::max_element(same_indices, {}, [&](int index) {
        const int light = lightness(picture.palette[index]);
        if (name == "commonest" || dots[index] == 0) return dots[index];
        return 1 + (name == "lightest" ? light : lightness(full_white) - light);
    });
}

std::vector<int> numbers_in(std::string_view text, int lowest, int highest) {
    std::vector<int> numbers;
    for (const std::string_view piece : pieces_of(text, " ,\t\r\n")) {
        const auto number = parse_integer(piece);
        if (!number || *number < lowest || *number > highest) {
            throw Error{"'{}' is not a whole number from {} to {}", piece.substr(0, 20), lowest, highest};
        }
        numbers.push_back(static_cast<int>(*number));
    }
    if (numbers.empty()) throw Error{"it needs whole numbers from {} to {}, between spaces", lowest, highest};
    return numbers;
}

}  // namespace flip98
