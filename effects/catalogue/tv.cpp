// A television switched off and on again, as in Alshark's battles.
#include <algorithm>
#include <numeric>

#include "flip98/effects/flip.hpp"
#include "flip98/effects/routines/movement.hpp"

namespace flip98 {
namespace {

constexpr int half_height = screen_height / 2;

/// Which rows, counted from the middle, are left when each half of the picture is `count` lines high. They drop out
/// in one fixed order, evenly spread by the golden ratio, so a squeeze only ever needs rows that are still on screen.
std::vector<int> rows_kept(int count) {
    std::vector<int> rows(half_height);
    std::iota(rows.begin(), rows.end(), 0);
    std::ranges::sort(rows, {}, [](unsigned row) { return row * 0x9E37'79B9U; });
    rows.resize(count);
    std::ranges::sort(rows);
    return rows;
}

/// Takes each half from `from` lines to `to`, in an order in which no row is overwritten before it has moved.
Effect resize(Screen& screen, const Picture& picture, int from, int to) {
    const std::vector<int> before = rows_kept(from);
    const std::vector<int> after = rows_kept(to);
    std::vector<RowPlacement> rows;
    for (const bool upper : {true, false}) {
        const auto line = [upper](std::ptrdiff_t out) {
            return static_cast<int>(upper ? half_height - 1 - out : half_height + out);
        };
        for (int turn = 0; turn < to; ++turn) {
            const int out = to < from ? turn : to - 1 - turn;
            rows.push_back({.picture_row = line(after[out]), .line = line(out)});
            const auto present = std::ranges::find(before, after[out]);
            if (present != before.end()) rows.back().present_line = line(present - before.begin());
        }
    }
    co_await place_rows(screen, picture, rows);
}

/// An entry for the dark around the picture: a black one, else a free one, else the darkest.
int backdrop_of(const Picture& picture, int colours) {
    const DotCounts dots = picture.dot_counts();
    return *std::ranges::min_element(std::span{same_indices}.first(colours), {}, [&](int index) {
        return std::min(distance(picture.palette[index], Rgb444{}), dots[index] == 0 ? 1 : 1 << 30);
    });
}

int darkest_entry(const Picture& picture) {
    const DotCounts dots = picture.dot_counts();
    return *std::ranges::min_element(
        same_indices, {}, [&](int index) { return std::pair{dots[index] == 0, lightness(picture.palette[index])}; });
}

void set_palette_with_backdrop(Screen& screen, const Picture& picture, int backdrop) {
    Palette palette = picture.palette;
    if (picture.dot_counts()[backdrop] == 0) palette[backdrop] = {};
    screen.set_palette(palette);
}

/// Otherwise the CPU has to scale the picture, and does that in fewer steps.
bool moves_whole_rows(const Flip& flip) {
    return flip.arguments.choice_as<Axes>("axis") == Axes::vertical && covers_screen(flip.area);
}

/// Takes a picture from `from` to `to` of `half_height` of its size, and fills what it leaves.
Effect squeeze(Flip& flip, const Picture& picture, int from, int to, int backdrop) {
    const auto axes = flip.arguments.choice_as<Axes>("axis");
    const Rect after = scaled(flip.area, axes, to, half_height);
    Scaler scaler{flip.screen};
    if (moves_whole_rows(flip)) {
        co_await resize(flip.screen, picture, from, to);
    } else {
        co_await scaler.stretch(picture, flip.area, after);
    }
    for (const Rect left : around(scaled(flip.area, axes, from, half_height), after))
        co_await fill(flip.screen, left, backdrop);
}

Effect tv(Flip& flip) {
    Screen& screen = flip.screen;
    // On the whole screen the pictures are never seen together, so each keeps its own palette.
    const bool own_palettes = covers_screen(flip.area);
    int backdrop = backdrop_of(flip.old_picture(), screen.colours());
    if (own_palettes) {
        flip.exchange_new_indices(backdrop, backdrop_of(flip.new_picture(), screen.colours()));
        co_await flip.begin();
        set_palette_with_backdrop(screen, flip.old_picture(), backdrop);
    } else {
        co_await flip.begin_mixing();
        backdrop = darkest_entry(flip.new_picture());
    }
    const int unit = moves_whole_rows(flip) ? 1 : 8;
    const int steps = half_height / unit;
    for (const Beat beat : flip.pace.first_half().beats(steps - 1)) {
        co_await flip.wait_for(beat, Part::out);
        co_await squeeze(flip, flip.old_picture(), unit * (steps - beat.from), unit * (steps - beat.to), backdrop);
    }
    const Rect last_line = scaled(flip.area, flip.arguments.choice_as<Axes>("axis"), unit, half_height);
    for (const Beat beat : flip.pace.second_half().beats(steps)) {
        co_await flip.wait_for(beat, Part::in);
        if (beat.from == 0) co_await fill(screen, last_line, backdrop);
        if (beat.from == 0 && own_palettes) set_palette_with_backdrop(screen, flip.new_picture(), backdrop);
        co_await squeeze(flip, flip.new_picture(), unit * beat.from, unit * beat.to, backdrop);
    }
    co_await flip.finish();
}

}  // namespace

EffectDefinition tv_effect() {
    return {.name = "tv",
            .summary = "Squeezes the old picture to a line and stretches the new one out of it",
            .run = tv,
            .own_parameters = {axes_parameter("axis", Axes::vertical, "Along which it squeezes"), ease_parameter(),
                               rect_parameter()},
            .technique = "EGC movement of rows, TV off and on"};
}

}  // namespace flip98
