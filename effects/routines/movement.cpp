#include "flip98/effects/routines/movement.hpp"

#include <algorithm>
#include <iterator>

#include "flip98/effects/routines/choice.hpp"

namespace flip98 {
namespace {

/// For each byte of each plane of a scaled row: two look-ups in a table made for the scale.
constexpr Work scale_byte{.registers = 2, .loads = 3, .stores = 1};

Rect window_of(const Shift& shift, Point offset) { return intersection(shift.area, moved(shift.area, offset)); }

void add_pieces(std::vector<Piece>& pieces, Rect area, Rect hole, Point offset) {
    for (const Rect part : around(area, hole)) {
        if (!is_empty(part)) pieces.push_back({moved(part, {-offset.x, -offset.y}), {part.x, part.y}});
    }
}

template <typename Source>
void map_places(std::vector<int>& places, int count, Source source) {
    places.resize(count);
    for (int place = 0; place < count; ++place) places[place] = source(place);
}

}  // namespace

Effect shift(Screen& screen, const Picture& picture, std::span<const Shift> shifts, const Picture* behind) {
    const bool in_place = choose_egc_if(screen, true) == Method::egc;
    std::vector<Piece> kept;
    std::vector<Piece> exposed;
    std::vector<Piece> uncovered;
    for (const Shift& one : shifts) {
        if (one.from == one.to) continue;
        const Rect before = window_of(one, one.from);
        const Rect after = window_of(one, one.to);
        const Point by{one.to.x - one.from.x, one.to.y - one.from.y};
        const Rect stays = in_place ? intersection(after, moved(before, by)) : Rect{};
        if (!is_empty(stays)) kept.push_back({moved(stays, {-by.x, -by.y}), {stays.x, stays.y}});
        add_pieces(exposed, after, stays, one.to);
        if (behind) add_pieces(uncovered, before, after, {});
    }
    if (!kept.empty()) {
        Pen pen = take_pen(screen, Method::egc);
        for (const Piece& piece : kept) {
            const Rect from = piece.from;
            for (int turn = 0; turn < from.height; ++turn) {
                const int row = piece.to.y > from.y ? from.height - 1 - turn : turn;
                pen.move_dots((from.y + row) * screen_width + from.x, (piece.to.y + row) * screen_width + piece.to.x,
                              from.width);
                co_await screen.bus().give_way();
            }
        }
        pen.put_down();
    }
    co_await copy(screen, picture, exposed);
    if (behind) co_await copy(screen, *behind, uncovered);
}

Effect slide_panes(Screen& screen, Motion motion, const Picture& old_picture, const Picture& new_picture,
                   std::span<const Pane> panes) {
    std::vector<Shift> leaving;
    std::vector<Shift> coming;
    for (const auto& [area, heading, from, to] : panes) {
        const int length = length_of(area, heading);
        leaving.push_back({area, travelled(heading, from), travelled(heading, to)});
        coming.push_back({area, travelled(heading, from - length), travelled(heading, to - length)});
    }
    if (motion == Motion::cover) co_await shift(screen, new_picture, coming, &old_picture);
    if (motion == Motion::uncover) co_await shift(screen, old_picture, leaving, &new_picture);
    if (motion != Motion::push) co_return;
    // The one in front makes room first.
    const bool backwards = std::ranges::any_of(panes, [](const Pane& pane) { return pane.to < pane.from; });
    if (!backwards) co_await shift(screen, old_picture, leaving, nullptr);
    co_await shift(screen, new_picture, coming, nullptr);
    if (backwards) co_await shift(screen, old_picture, leaving, nullptr);
}

Effect Scaler::stretch(const Picture& picture, Rect from, Rect to) {
    map_places(columns_, to.width, [&](int x) { return from.x + (2 * x + 1) * from.width / (2 * to.width); });
    map_places(rows_, to.height, [&](int y) { return from.y + (2 * y + 1) * from.height / (2 * to.height); });
    return draw(picture, to);
}

Effect Scaler::mosaic(const Picture& picture, Rect area, Point block) {
    const auto middle = [](int place, int size, int length) {
        return std::min(place - place % size + size / 2, length - 1);
    };
    map_places(columns_, area.width, [&](int x) { return area.x + middle(x, block.x, area.width); });
    map_places(rows_, area.height, [&](int y) { return area.y + middle(y, block.y, area.height); });
    return draw(picture, area);
}

/// Each row is built once, and copied to as many lines as show it.
Effect Scaler::draw(const Picture& picture, Rect to) {
    if (is_empty(to)) co_return;
    const bool same_columns = std::ranges::all_of(columns_, [x = to.x](int column) mutable { return column == x++; });
    std::vector<int> distinct;
    std::ranges::unique_copy(rows_, std::back_inserter(distinct));
    Pen pen = take_pen(screen_, choose_method(screen_, Method::cpu));
    for (int y = 0, source_row = -1; y < to.height; ++y) {
        if (!same_columns && (y == 0 || rows_[y] != rows_[y - 1])) {
            screen_.bus().work(scale_byte * (divide_up(to.width, 8) * screen_.planes()));
            if (++source_row % rows_in_batch == 0) {
                const int count = std::min(rows_in_batch, static_cast<int>(distinct.size()) - source_row);
                pick_columns(picture, std::span{distinct}.subspan(source_row, count), columns_, to.x, built_);
            }
        }
        const int row = same_columns ? rows_[y] : source_row % rows_in_batch;
        pen.copy(same_columns ? picture : built_, row * screen_width + to.x, (to.y + y) * screen_width + to.x,
                 to.width);
        co_await screen_.bus().give_way();
    }
    pen.put_down();
}

}  // namespace flip98
