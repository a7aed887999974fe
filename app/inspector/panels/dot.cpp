#include "flip98/app/inspector/dot_report.hpp"
#include "flip98/app/inspector/panels/panels.hpp"

namespace flip98::inspector {
namespace {

/// The dots around it. Gives where it ends.
int draw_magnifier(Sheet& sheet, VramDot dot) {
    constexpr int size = 8;
    constexpr int reach = 4;
    constexpr int columns = 15;
    const Chips& chips = sheet.session.chips();
    const auto place = [](int column, int row) {
        return Rect{margin + column * size, 3 + (row + reach) * size, size, size};
    };
    for (int row = -reach; row <= reach; ++row) {
        for (int column = 0; column < columns; ++column) {
            const int number = (dot.number - columns / 2 + row * screen_width + column) & (Authorship::page_dots - 1);
            sheet.fill(place(column, row), pixel_of(chips.palette.colours()[colour_index(chips, {dot.page, number})]));
        }
    }
    const Rect middle = place(columns / 2, 0);
    sheet.outline({middle.x - 2, middle.y - 2, size + 4, size + 4}, rgb(0));
    sheet.outline({middle.x - 1, middle.y - 1, size + 2, size + 2}, colour::ink);
    sheet.outline({margin - 1, 2, columns * size + 2, (2 * reach + 1) * size + 2}, colour::button);
    return margin + columns * size;
}

}  // namespace

void draw_dot(Sheet& sheet) {
    const DotReport report{sheet.session};
    const int left = draw_magnifier(sheet, report.dot) + 10;
    const auto row = [&](int number) { return Point{left, 3 + number * row_height}; };
    sheet.text(row(0), report.place);
    sheet.text(row(1), report.address, colour::faint);

    Point at = row(2);
    for (int plane = sheet.session.chips().equipment.planes - 1; plane >= 0; --plane) {
        const bool set = bit(report.index, plane);
        at.x = sheet.key_button(at, fmt::format("{} {:d}", plane_letters[plane], set),
                                {std::tolower(plane_letters[plane]), true}, set);
    }
    at.x = sheet.text(at, fmt::format(" = colour {:<2} ", report.index));
    const Rect swatch{at.x, at.y + 1, 32, row_height - 2};
    sheet.fill(swatch, pixel_of(report.colour));
    sheet.outline(swatch, colour::faint);
    sheet.text({at.x + 40, at.y},
               fmt::format("red {} green {} blue {}", report.colour.red, report.colour.green, report.colour.blue),
               colour::faint);
    sheet.text(row(3), report.author);
}

}  // namespace flip98::inspector
