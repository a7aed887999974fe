// The new picture pushes the old one away, as in Hydlide (v, h) and Martial Age (m). The GDC does the moving.
// What has left the screen at one edge is the memory that comes into view at the other, so only that strip is drawn.
#include <algorithm>

#include "flip98/effects/easing.hpp"
#include "flip98/effects/flip.hpp"

namespace flip98 {
namespace {

/// The GDC moves by whole words. The rest of a sideways move is made by shifting the whole picture in VRAM.
int whole_words(int x) { return x - x % dots_per_word; }
bool needs_shifting(Point from, Point to) { return (to.x - from.x) % dots_per_word != 0; }

/// `sheet` has the old picture left of the new one, and the screen is a window that moves across it.
Effect push_left(Screen& screen, const Picture& sheet, Point from, Point to) {
    co_await screen.scroll_to({whole_words(to.x), 0});
    const int exposed = needs_shifting(from, to) ? screen_width : to.x - from.x;
    const int kept = screen_width - exposed;
    co_await copy(screen, sheet, {to.x + kept, 0, exposed, screen_height}, {whole_words(to.x) + kept, 0});
}

/// `sheet` has the old picture above the new one. As in VRAM, what leaves the left edge comes back a line higher.
Effect push_up(Screen& screen, const Picture& sheet, Point from, Point to) {
    co_await screen.scroll_to({whole_words(to.x), to.y % screen_height});
    const auto draw_rows = [&](int first, int end) {
        return copy(screen, sheet, {to.x, first, screen_width, end - first},
                    {whole_words(to.x), first % screen_height});
    };
    int first_new = screen_height + from.y;
    if (needs_shifting(from, to)) {
        co_await draw_rows(to.y, screen_height);
        first_new = screen_height;
    } else if (to.x != from.x) {
        // Rows now break at another place, which shows where the partitions meet and in the last row drawn.
        if (to.y < screen_height) co_await draw_rows(screen_height - 1, screen_height);
        if (from.y > 1) co_await draw_rows(screen_height, screen_height + 1);
        first_new = std::max(first_new - 1, screen_height);
    }
    co_await draw_rows(first_new, screen_height + to.y);
}

Effect scroll(Flip& flip) {
    const std::string_view type = flip.arguments.choice("type");
    const int length = type == "h" ? screen_width : screen_height;
    const int step = flip.arguments.number("step");
    const int sideways = type == "m" ? flip.arguments.number("step2") : 0;
    const int steps = divide_up(length, step);
    const auto place_of = [&](int number) -> Point {
        const int along = std::min(number * step, length);
        if (type == "h") return {along, 0};
        return {number == steps ? 0 : number * sideways % screen_width, along};
    };

    co_await flip.begin_mixing();
    if (type == "h") flip.leave_time_to_redraw();
    const Picture sheet = (type == "h" ? side_by_side : stacked)(flip.old_picture(), flip.new_picture());
    const auto push = type == "h" ? push_left : push_up;
    // Moving sideways brings the line past the last into view, perhaps before a slow machine has drawn on it.
    if (type != "v") co_await copy(flip.screen, flip.new_picture(), {0, 0, screen_width, 1}, {0, screen_height});

    Point at;
    for (const Beat beat : flip.pace.beats(steps)) {
        co_await flip.wait_for(beat);
        const Point next = place_of(eased(flip.arguments.choice_as<Ease>("ease"), beat.to, steps));
        if (next != at) co_await push(flip.screen, sheet, at, next);
        at = next;
    }
    co_await flip.finish();
}

}  // namespace

EffectDefinition scroll_effect() {
    return {
        .name = "scroll",
        .summary = "Moves the GDC's start address and redraws only the exposed strip",
        .run = scroll,
        .own_parameters = {Parameter::choice("type", {"v", "h", "m"}, "Upwards, leftwards, or upwards while rotating"),
                           Parameter::number("step", 1, screen_width, 16, "The advance in dots"),
                           Parameter::number("step2", 0, screen_width, 80, "For m, the sideways advance in dots"),
                           Parameter::choice("ease", {"none", "in", "out", "both"}, "Which ends are slow")}};
}

}  // namespace flip98
