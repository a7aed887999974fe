// A television switched off and on again, as in Alshark's battles.
#include <algorithm>
#include <numeric>

#include "flip98/effects/flip.hpp"

namespace flip98 {
namespace {

constexpr int half = screen_height / 2;

/// Which rows, counted from the middle, are left when each half of the picture is `count` lines high. They drop out
/// in one fixed order, evenly spread by the golden ratio, so a squeeze only ever needs rows that are still on screen.
std::vector<int> rows_kept(int count) {
    std::vector<int> rows(half);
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
        const auto line = [upper](std::ptrdiff_t out) { return static_cast<int>(upper ? half - 1 - out : half + out); };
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

void set_palette_with_backdrop(Screen& screen, const Picture& picture, int backdrop) {
    Palette palette = picture.palette;
    if (picture.dot_counts()[backdrop] == 0) palette[backdrop] = {};
    screen.set_palette(palette);
}

Effect tv(Flip& flip) {
    Screen& screen = flip.screen;
    const int backdrop = backdrop_of(flip.old_picture(), screen.colours());
    flip.exchange_new_indices(backdrop, backdrop_of(flip.new_picture(), screen.colours()));
    co_await flip.begin();

    set_palette_with_backdrop(screen, flip.old_picture(), backdrop);
    for (const Beat beat : flip.pace.first_half().beats(half - 1)) {
        co_await flip.wait_for(beat);
        co_await resize(screen, flip.old_picture(), half - beat.from, half - beat.to);
        co_await fill(screen, {0, beat.from, screen_width, beat.to - beat.from}, backdrop);
        co_await fill(screen, {0, screen_height - beat.to, screen_width, beat.to - beat.from}, backdrop);
    }
    for (const Beat beat : flip.pace.second_half().beats(half)) {
        co_await flip.wait_for(beat);
        if (beat.from == 0) {  // The pictures are never on screen together, so each keeps its own palette.
            co_await fill(screen, {0, half - 1, screen_width, 2}, backdrop);
            set_palette_with_backdrop(screen, flip.new_picture(), backdrop);
        }
        co_await resize(screen, flip.new_picture(), beat.from, beat.to);
    }
    co_await flip.finish();
}

}  // namespace

EffectDefinition tv_effect() {
    return {
        .name = "tv", .summary = "Squeezes the old picture to a line and stretches the new one out of it", .run = tv};
}

}  // namespace flip98
