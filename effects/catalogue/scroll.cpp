// The new picture pushes the old one away, as in Hydlide (v, h) and Martial Age (m). The GDC does the moving.
// What has left the screen at one edge is the memory that comes into view at the other, so only that strip is drawn.
#include <algorithm>

#include "flip98/effects/flip.hpp"
#include "flip98/effects/routines/movement.hpp"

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

/// `sheet` has the new picture left of the old one. Each line begins on the row above its own, and line 0 on the last.
Effect push_right(Screen& screen, const Picture& sheet, Point from, Point to) {
    const int x = whole_words(to.x);
    co_await screen.scroll_to({x, screen_height - 1});
    const int exposed = needs_shifting(from, to) ? screen_width : from.x - to.x;
    co_await copy(screen, sheet, {to.x, 0, exposed, 1}, {x, screen_height - 1});
    co_await copy(screen, sheet, {to.x, 1, exposed, screen_height - 1}, {x, 0});
}

/// `sheet` has the new picture above the old one.
Effect push_down(Screen& screen, const Picture& sheet, Point from, Point to) {
    co_await screen.scroll_to({0, to.y % screen_height});
    co_await copy(screen, sheet, {0, to.y, screen_width, from.y - to.y});
}

/// The GDC cannot scroll less than the whole screen, so this is left to the EGC.
Effect scroll_area(Flip& flip, Heading heading) {
    const int step = flip.arguments.number("step");
    const int length = length_of(flip.area, heading);
    for (const Beat beat : flip.pace.beats(divide_up(length, step))) {
        co_await flip.wait_for(beat);
        const std::array<Pane, 1> pane{{{flip.area, heading, beat.from * step, std::min(beat.to * step, length)}}};
        co_await slide_panes(flip.screen, Motion::push, flip.old_picture(), flip.new_picture(), pane);
    }
}

Effect scroll_screen(Flip& flip, Heading heading, int sideways) {
    const bool vertical = is_vertical(heading);
    const bool new_comes_last = is_backward(heading);
    const int length = length_of(whole_screen, heading);
    const int step = flip.arguments.number("step");
    const int steps = divide_up(length, step);
    const auto place_of = [&](int number) -> Point {
        const int gone = std::min(number * step, length);
        const int along = new_comes_last ? gone : length - gone;
        if (!vertical) return {along, 0};
        return {number == steps ? 0 : number * sideways % screen_width, along};
    };

    if (!vertical) flip.leave_time_to_redraw();
    const Picture& first = new_comes_last ? flip.old_picture() : flip.new_picture();
    const Picture& second = new_comes_last ? flip.new_picture() : flip.old_picture();
    const Picture sheet = (vertical ? stacked : side_by_side)(first, second);
    const auto push = std::array{push_down, push_up, push_right, push_left}.at(static_cast<int>(heading));
    // Moving sideways brings the line past the last into view, perhaps before a slow machine has drawn on it.
    if (!vertical || sideways > 0) co_await copy(flip.screen, second, {0, 0, screen_width, 1}, {0, screen_height});

    Point at = place_of(0);
    for (const Beat beat : flip.pace.without_ease().beats(steps)) {
        co_await flip.wait_for(beat);
        const Point next = place_of(eased(flip.arguments.ease(), beat.to, steps));
        if (next != at) co_await push(flip.screen, sheet, at, next);
        at = next;
    }
}

Effect scroll(Flip& flip) {
    const std::string_view type = flip.arguments.choice("type");
    const Heading heading =
        optional_direction(flip.arguments, "direction").value_or(type == "h" ? Heading::left : Heading::up);
    const int sideways = type == "m" && heading == Heading::up ? flip.arguments.number("step2") : 0;

    co_await flip.begin_mixing();
    if (covers_screen(flip.area)) {
        co_await scroll_screen(flip, heading, sideways);
    } else {
        co_await scroll_area(flip, heading);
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
                           optional_direction_parameter("direction", "auto", "Which way it travels, in place of type"),
                           ease_parameter(), rect_parameter()},
        .technique = "GDC scroll",
        .game = "master.lib; Touhou 1 (TH01)",
        .rivals = {"type", "direction"}};
}

}  // namespace flip98
