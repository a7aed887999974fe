#include "flip98/effects/routines/drawing.hpp"

#include <algorithm>

#include "flip98/base/error.hpp"
#include "flip98/effects/routines/choice.hpp"

namespace flip98 {
namespace {

void check_inside(Rect area, int row_dots, std::int64_t dots, std::string_view memory) {
    const std::int64_t end = (std::int64_t{area.y} + area.height - 1) * row_dots + area.x + area.width;
    if (area.x < 0 || area.y < 0 || area.width > screen_width || end > dots) {
        throw Error{"{}x{} dots at ({}, {}) are wider than the screen or outside {}",
                    area.width,
                    area.height,
                    area.x,
                    area.y,
                    memory};
    }
}

void check_screen_sized(const Picture& picture) {
    if (picture.width() != screen_width || picture.height() != screen_height) {
        throw Error{"this routine needs a 640x400 picture, not {}x{}", picture.width(), picture.height()};
    }
}

/// The part of a picture's row between the first and last word in which the mask takes a dot.
MaskedRow masked_row(const Picture& picture, int y, const DotRow& mask) {
    int first = 0;
    int end = row_bytes;
    while (first < end && load<std::uint16_t>(&mask[first]) == 0) first += 2;
    while (first < end && load<std::uint16_t>(&mask[end - 2]) == 0) end -= 2;
    return MaskedRow::of(picture, {y * row_words + first / 2, (end - first) / 2}, mask.data() + first);
}

Effect copy_masked_rows(Screen& screen, const Picture& picture, const Mask& mask, Rect area, bool staged) {
    check_screen_sized(picture);
    if (mask.rows.empty()) co_return;
    const DotRow inside = dots_between(area.x, area.x + area.width);
    const Method method = choose_method(screen, Method::egc);
    Pen pen = take_pen(screen, method);
    for (int y = area.y; y < area.y + area.height; ++y) {
        DotRow dots;
        combine_bytes(mask.rows[y % mask.rows.size()], inside.data(), dots.data(), std::bit_and{});
        const MaskedRow row = masked_row(picture, y, dots);
        if (row.words() > 0 && staged && method == Method::egc) {
            pen.draw_by_way_of(row, screen_height * row_words);
        } else if (row.words() > 0) {
            pen.draw(row);
        }
        co_await screen.bus().give_way();
    }
    pen.put_down();
}

}  // namespace

Effect copy(Screen& screen, const Picture& picture, Rect from, Point to) {
    const std::array<Piece, 1> pieces{{{from, to}}};
    if (from.width > 0 && from.height > 0) co_await copy(screen, picture, pieces);
}

Effect copy(Screen& screen, const Picture& picture, std::span<const Piece> pieces) {
    if (pieces.empty()) co_return;
    const int row_dots = 8 * picture.stride();
    bool shifts = false;
    for (const auto& [from, to] : pieces) {
        check_inside(from, row_dots, std::int64_t{row_dots} * picture.height(), "the picture");
        check_inside({to.x, to.y, from.width, from.height}, screen_width, 8 * plane_bytes, "VRAM");
        shifts = shifts || ((from.x - to.x) % 8 != 0 && from.width >= narrowest_for_charger);
    }
    Pen pen = take_pen(screen, choose_egc_if(screen, shifts));
    for (const Piece& piece : pieces) {
        const Rect from = piece.from;
        for (int row = 0; row < from.height; ++row) {
            pen.copy(picture, (from.y + row) * row_dots + from.x, (piece.to.y + row) * screen_width + piece.to.x,
                     from.width);
            co_await screen.bus().give_way();
        }
    }
    pen.put_down();
}

Duration time_to_copy_screen(const Screen& screen) {
    const Costs costs{screen.bus().profile()};  // The bus has none while loading.
    const Duration instruction = costs.of(Instruction::rep_movs);
    const Duration word =
        std::max({instruction, costs.visible.write, instruction + costs.visible.write - costs.posting});
    return (word * row_words + costs.of(Pen::next_row + rep_prefix)) * screen_height * screen.planes();
}

Effect masked_copy(Screen& screen, const Picture& picture, const Mask& mask, Rect area) {
    return copy_masked_rows(screen, picture, mask, area, false);
}

Effect staged_copy(Screen& screen, const Picture& picture, const Mask& mask, Rect area) {
    return copy_masked_rows(screen, picture, mask, area, true);
}

Effect fill(Screen& screen, Rect area, int index) {
    if (area.width <= 0 || area.height <= 0) co_return;
    check_inside(area, screen_width, 8 * plane_bytes, "VRAM");
    Pen pen = take_pen(screen, choose_method(screen, area.width >= narrowest_for_charger ? Method::grcg : Method::cpu));
    for (int y = area.y; y < area.y + area.height; ++y) {
        pen.fill(y * screen_width + area.x, area.width, index);
        co_await screen.bus().give_way();
    }
    pen.put_down();
}

Effect load_page(Screen& screen, const Picture& picture) {
    check_screen_sized(picture);
    for (int plane = 0; plane < screen.planes(); ++plane) {
        screen.bus().upload(address::planes[plane], picture.plane(plane));
        co_await screen.bus().give_way();
    }
}

Effect place_rows(Screen& screen, const Picture& picture, std::span<const RowPlacement> rows) {
    check_screen_sized(picture);
    const bool in_place = choose_egc_if(screen, true) == Method::egc;
    std::vector<RowPlacement> moved;
    std::vector<RowPlacement> copied;
    for (const RowPlacement& row : rows) {
        for (const int y : {row.picture_row, row.line, row.present_line.value_or(0)}) {
            check_inside({0, y, screen_width, 1}, screen_width, screen_width * screen_height, "the screen");
        }
        if (row.present_line != row.line) (in_place && row.present_line ? moved : copied).push_back(row);
    }
    if (!moved.empty()) {
        Pen pen = take_pen(screen, Method::egc);
        for (const RowPlacement& row : moved) {
            pen.move_dots(row.present_line.value_or(0) * screen_width, row.line * screen_width, screen_width);
            co_await screen.bus().give_way();
        }
        pen.put_down();
    }
    if (copied.empty()) co_return;
    std::ranges::sort(copied, {}, &RowPlacement::line);  // From the top down, ahead of the beam.
    Pen pen = take_pen(screen, choose_method(screen, Method::cpu));
    for (const RowPlacement& row : copied) {
        pen.copy(picture, row.picture_row * screen_width, row.line * screen_width, screen_width);
        co_await screen.bus().give_way();
    }
    pen.put_down();
}

}  // namespace flip98
