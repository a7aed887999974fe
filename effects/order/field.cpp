#include "flip98/effects/order/field.hpp"

#include <algorithm>

#include "flip98/base/error.hpp"
#include "flip98/base/text.hpp"
#include "flip98/effects/parameters.hpp"
#include "flip98/effects/values.hpp"

namespace flip98 {

Field Field::of(int width, int height, std::vector<int> values) {
    int lowest = values.front();
    int highest = lowest;
    for (const int value : values) {
        lowest = std::min(lowest, value);
        highest = std::max(highest, value);
    }
    if (lowest != 0) {
        for (int& value : values) value -= lowest;
    }
    return {width, height, std::move(values), highest - lowest + 1};
}

void Field::reverse() {
    for (int& value : values) value = count - 1 - value;
}

Parameter motif_parameter(std::string_view name, std::string_view usual, std::string_view help) {
    Parameter parameter = Parameter::choice(name, names_of(motifs()), help);
    parameter.usual = usual;
    parameter.kind = "a shape";
    return parameter;
}

const Motif& chosen_motif(const Arguments& arguments, std::string_view name) {
    return motifs()[arguments.choice_as<int>(name)];
}

Field parse_table(std::string_view text) {
    const std::vector<std::string_view> rows = pieces_of(text, "/");
    std::vector<int> values;
    std::size_t width = 0;
    for (const std::string_view row : rows) {
        const std::vector<int> numbers = numbers_in(row, 0, 999);
        if (width == 0) width = numbers.size();
        if (numbers.size() != width) throw Error{"its rows must be equally long, as in 0 2 / 3 1"};
        values.insert(values.end(), numbers.begin(), numbers.end());
    }
    if (rows.empty() || width > screen_width || rows.size() > screen_height) {
        throw Error{"it needs 1 to 400 rows of 1 to 640 numbers, as in 0 2 / 3 1"};
    }
    return Field::of(static_cast<int>(width), static_cast<int>(rows.size()), std::move(values));
}

Field field_of(const Greys& picture, Grid grid) {
    const auto nearest = [](std::int64_t place, int from, int to) { return (2 * place + 1) * to / (2 * from); };
    std::vector<std::int64_t> columns(grid.width);
    for (int x = 0; x < grid.width; ++x) columns[x] = nearest(x, grid.width, picture.width);
    std::vector<int> values;
    values.reserve(grid.width * grid.height);
    for (int y = 0; y < grid.height; ++y) {
        const std::uint8_t* const row = &picture.levels[nearest(y, grid.height, picture.height) * picture.width];
        for (const std::int64_t column : columns) values.push_back(row[column]);
    }
    return Field::of(grid.width, grid.height, std::move(values));
}

}  // namespace flip98
