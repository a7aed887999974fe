#include "flip98/scene/drawing/options.hpp"

#include "flip98/base/error.hpp"
#include "flip98/effects/graphics/shapes.hpp"
#include "flip98/scene/script.hpp"

namespace flip98::drawing {
namespace {

constexpr std::string_view wave_usage = "AMPLITUDE,LENGTH,DEGREES";

CommandArgument coordinate(std::string_view name) { return arg::number(name, -graphics::farthest, graphics::farthest); }

int number_at(std::span<const std::int64_t> numbers, int place) { return static_cast<int>(numbers[place]); }

}  // namespace

Arguments joined(std::initializer_list<Arguments> parts) {
    Arguments all;
    for (const Arguments& part : parts) all.insert(all.end(), part.begin(), part.end());
    return all;
}

namespace option {

CommandArgument point(std::string_view name, std::string_view usage) { return coordinate(name).list(usage, 2, 2); }
CommandArgument rect(std::string_view name, std::string_view usage) { return coordinate(name).list(usage, 4, 4); }
CommandArgument entry(std::string_view name) { return arg::number(name, 0, palette_size - 1); }
CommandArgument each(std::string_view otherwise) { return arg::duration("each", Frames{1}).named(otherwise); }
Arguments ramp() { return {arg::duration("over", Frames{1}).named(), arg::easing()}; }

Arguments mesh() {
    return {arg::number("mesh", 0, 100).named().list("PERCENT", 1, 1), arg::number("pattern", 0, 0xFFFF).named()};
}

CommandArgument wave() { return coordinate("wave").named().list(wave_usage, 3, 3); }
Arguments target() { return {arg::choice("page", page_names).named(), rect("clip").named()}; }

}  // namespace option

Point point_of(const CommandValues& values, Key key, Point otherwise) {
    const auto numbers = values.all(key);
    return numbers.empty() ? otherwise : Point{number_at(numbers, 0), number_at(numbers, 1)};
}

Rect rect_of(const CommandValues& values, Key key, Rect otherwise) {
    const auto numbers = values.all(key);
    if (numbers.empty()) return otherwise;
    return {number_at(numbers, 0), number_at(numbers, 1), number_at(numbers, 2), number_at(numbers, 3)};
}

graphics::Mesh mesh_of(const CommandValues& values, graphics::Mesh otherwise) {
    if (values.has("pattern")) return graphics::Mesh::of_digits(low_word(values.number("pattern")));
    return values.has("mesh") ? graphics::Mesh::dither(values.number("mesh"), 100) : otherwise;
}

graphics::Wave wave_of(const CommandValues& values, graphics::Wave otherwise) {
    const auto numbers = values.all("wave");
    if (numbers.empty()) return otherwise;
    return {number_at(numbers, 0), number_at(numbers, 1), number_at(numbers, 2)};
}

graphics::Text text_of(const CommandValues& values, Key key) {
    graphics::Text text;
    for (const graphics::Letter& letter : graphics::spell(values.text(key))) {
        if (letter.character == U'n' && !text.empty() && text.back().character == U'\\') {
            text.back() = {U'\n'};
        } else {
            text.push_back(letter);
        }
    }
    return text;
}

Target target_of(const CommandValues& values, Target otherwise) {
    return {values.has("page") ? values.choice<Pages>("page") : otherwise.pages,
            rect_of(values, "clip", otherwise.clip)};
}

void require_second_page(const CommandValues& values) {
    const Profile& machine = values.script.machine();
    if (machine.equipment.pages < 2) throw Error{"{}", machine.lacking("second page")};
}

void check_drawing(const CommandValues& values) {
    const Arguments& arguments = values.command().arguments;
    for (int place = 0; place < std::ssize(arguments); ++place) {
        const CommandArgument& argument = arguments[place];
        const auto numbers = values.all(place);
        if (numbers.empty()) continue;
        if (argument.fewest == 4 && std::min(numbers[2], numbers[3]) < 0) {
            throw Error{"a rectangle is its corner, width and height, and {}x{} is negative", numbers[2], numbers[3]};
        }
        if (argument.pattern == wave_usage && numbers[1] < 1) {
            throw Error{"a wave is 1 or more rows long, not {}; write wave={}", numbers[1], wave_usage};
        }
        if (argument.name == "pattern" && values.has("mesh")) throw Error{"give mesh= or pattern=, not both"};
        if (!argument.choices.empty() && argument.choices[numbers[0]] == "hidden") require_second_page(values);
    }
}

}  // namespace flip98::drawing
