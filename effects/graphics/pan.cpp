#include "flip98/effects/graphics/pan.hpp"

#include "flip98/base/error.hpp"
#include "flip98/effects/routines/choice.hpp"

namespace flip98::graphics {

Pan::Pan(Screen& screen, const Picture& picture, Point view)
    : screen_{screen}, picture_{picture}, first_{view}, scrolled_{view}, drawn_{view} {
    check(view);
}

void Pan::check(Point view) const {
    const int last_x = picture_.width() - screen_width;
    const int last_y = picture_.height() - screen_height;
    if (last_x < 0 || last_y < 0) {
        throw Error{"a pan needs a picture of at least 640x400, not {}x{}", picture_.width(), picture_.height()};
    }
    if (view.x < 0 || view.y < 0 || view.x > last_x || view.y > last_y) {
        throw Error{"the screen at ({}, {}) would leave the picture; x is 0 to {} and y 0 to {}", view.x, view.y,
                    last_x, last_y};
    }
}

Canvas Pan::canvas() const {
    constexpr int ring = screen_width * screen_height;
    const int moved = (scrolled_.y - first_.y) % screen_height * screen_width + scrolled_.x - first_.x;
    const int start = (moved % ring + ring) % ring;
    Canvas canvas{screen_};
    canvas.origin = {start % screen_width, start / screen_width};
    return canvas;
}

Effect Pan::draw_view(Side side, Point view) const {
    const Canvas canvas{screen_, side};
    canvas.enter();
    Pen pen{screen_, choose_egc_if(screen_, view.x % 8 != 0)};
    for (int y = 0; y < screen_height; ++y) {
        pen.copy(picture_, 8 * picture_.stride() * (view.y + y) + view.x, y * screen_width, screen_width);
        co_await screen_.bus().give_way();
    }
    pen.put_down();
    canvas.leave();
}

Effect Pan::begin() {
    if (screen_.scrolled()) co_await screen_.scroll_to({});
    co_await draw_view(Side::shown, first_);
}

Effect Pan::scroll_to(Point view) {
    check(view);
    scrolled_ = {first_.x + (view.x - first_.x) / dots_per_word * dots_per_word, view.y};
    co_await screen_.scroll_to(canvas().origin);
}

std::vector<Rect> Pan::exposed() const {
    const Canvas ring = canvas();
    const Rect kept = ring.visible({drawn_.x - scrolled_.x, drawn_.y - scrolled_.y, screen_width, screen_height});
    std::vector<Rect> strips{{0, kept.y > 0 ? 0 : kept.height, screen_width, screen_height - kept.height}};
    if (drawn_.x == scrolled_.x) return strips;
    strips.push_back({kept.x > 0 ? 0 : kept.width, 0, screen_width - kept.width, screen_height});
    // The ring's last row runs on past it, so dots that cross between there and its first row change address.
    const int last_row = screen_height - 1 - ring.origin.y;
    strips.push_back({0, last_row, screen_width, 1});
    strips.push_back({0, (last_row + 1) % screen_height, screen_width, 1});
    return strips;
}

Effect Pan::draw_exposed() {
    const Canvas ring = canvas();
    std::vector<Rect> strips = exposed();
    std::ranges::sort(strips, std::greater{}, &Rect::width);
    drawn_ = scrolled_;

    ring.enter();
    Pen pen{screen_, choose_method(screen_, Method::cpu)};
    for (int y = 0; y < screen_height; ++y) {
        const auto widest =
            std::ranges::find_if(strips, [y](Rect strip) { return y >= strip.y && y < strip.y + strip.height; });
        if (widest == strips.end()) continue;
        const int from_dot = 8 * picture_.stride() * (drawn_.y + y) + drawn_.x + widest->x;
        pen.copy(picture_, from_dot, ring.vram_dot(widest->x, y), widest->width);
        co_await screen_.bus().give_way();
    }
    pen.put_down();
}

Effect Pan::settle(Point view) {
    check(view);
    const bool flips = screen_.has_back_page();
    if (flips) co_await draw_view(Side::hidden, view);
    co_await screen_.scroll_to({});
    if (flips) screen_.swap_pages();
    if (!flips) co_await draw_view(Side::shown, view);
    first_ = scrolled_ = drawn_ = view;
}

}  // namespace flip98::graphics
